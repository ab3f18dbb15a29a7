import path from 'node:path';

export interface Folders {
  content: string;
  static: string;
}

/** A path within the project. Gatsby runs in a folder of its own, and is told where the project is. */
export function inProject(...names: string[]): string {
  return path.resolve(process.env.SITE_PROJECT_ROOT ?? '', ...names);
}

export function projectFolders(): Folders {
  return { content: inProject(process.env.CONTENT_DIR || 'content'), static: inProject('static') };
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}
