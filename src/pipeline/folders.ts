import path from 'node:path';

export interface Folders {
  content: string;
  static: string;
}

export function projectFolders(): Folders {
  return { content: path.resolve(process.env.CONTENT_DIR || 'content'), static: path.resolve('static') };
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}
