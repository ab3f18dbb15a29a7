import fs from 'node:fs';
import path from 'node:path';
import { displayPath } from '../../../pipeline/diagnostic';
import type { Folders } from '../../../pipeline/folders';
import { Refusal } from '../../command';
import type { Move } from './links';

/** An article is made in a hidden folder and then moved into place, so it is there whole or not at all. */
export function writeArticle(text: string, { route, files }: Move, { content }: Folders): string {
  const home = path.join(content, route);
  const file = files.size > 0 ? path.join(home, 'index.mdx') : `${home}.mdx`;
  let scratch: string | undefined;
  try {
    fs.mkdirSync(path.dirname(home), { recursive: true });
    scratch = fs.mkdtempSync(path.join(path.dirname(home), '.moving-'));
    const made = path.join(scratch, 'article');
    fs.mkdirSync(made);
    for (const [old, name] of files) fs.writeFileSync(path.join(made, name), fs.readFileSync(old));
    fs.writeFileSync(path.join(made, 'index.mdx'), text);
    if (files.size > 0) fs.renameSync(made, home);
    else fs.renameSync(path.join(made, 'index.mdx'), file);
    return file;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      `${displayPath(file)} cannot be written (${code}). Fix: Mend that, and run this command again to move the rest.`,
    );
  } finally {
    if (scratch) fs.rmSync(scratch, { recursive: true });
  }
}
