import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const NOT_COPIED = ['.cache', '.git', '.netlify', 'node_modules', 'public'];

/** Copies the project to a temporary folder. Gatsby's `.cache` and `public` are fixed paths, so a trial build needs one. */
export function copyProject(root = process.cwd()): string {
  const copy = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'site-')));
  for (const name of fs.readdirSync(root).filter((entry) => !NOT_COPIED.includes(entry))) {
    fs.cpSync(path.join(root, name), path.join(copy, name), { recursive: true });
  }
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(copy, 'node_modules'), 'junction');
  return copy;
}

/** Gives a copy of the project this folder as its content. */
export function replaceContent(copy: string, folder: string): void {
  const content = path.join(copy, 'content');
  fs.rmSync(content, { recursive: true, force: true });
  fs.cpSync(folder, content, { recursive: true });
}

/** The environment without the user's own settings for the site, so that a trial is the same for everyone. */
export function withoutSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const setting =
    /^(?:SMTP_|MAIL_|(?:GATSBY_)?RECAPTCHA_|NETLIFY|(?:CONTENT_DIR|CONTEXT|CSAF_SIGNING_KEY|PREVIEWS_ARE_PRIVATE|REVIEW_BASE_URL|URL)$)/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !setting.test(name)));
}
