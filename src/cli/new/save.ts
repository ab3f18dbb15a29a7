import fs from 'node:fs';
import path from 'node:path';
import { idsOf } from '../../advisory/flaws';
import { checkRoutes } from '../../site/checks/routes';
import { displayPath } from '../../pipeline/diagnostic';
import { readOutline, type Outline } from '../../pipeline/document';
import { locate } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';
import { listPlaces } from '../../site/check';
import type { Draft } from './article';
import { Refusal } from '../command';

export interface Saved {
  file: string;
  route: string;
  /** How the draft stands to the files that were there. */
  remarks: string[];
}

function isFree(file: string, route: string, others: Outline[]): boolean {
  const held = others.flatMap((other) => [
    other.route,
    ...other.references.filter(({ kind }) => kind === 'redirect').map(({ target }) => target),
  ]);
  const isReserved =
    checkRoutes([{ file, route, meta: null, ids: null, references: [], diagnostics: [] }]).length > 0;
  return !isReserved && !held.includes(route);
}

/** False if the name is taken, even by a file made a moment ago. */
function create(file: string, text: string): boolean {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw new Refusal(
      `${displayPath(file)} cannot be written (${code}). Fix: Check CONTENT_DIR and its permissions.`,
    );
  }
}

function alreadyCovered(flawIds: string[], others: Outline[]): string[] {
  return others.flatMap(({ file, meta }) => {
    const flaws = meta?.kind === 'article' ? (meta.advisory?.vulnerabilities ?? []) : [];
    const shared = flaws.flatMap(idsOf).filter((id) => flawIds.includes(id));
    return shared.length > 0 ? [`${displayPath(file)} already covers ${shared.join(', ')}.`] : [];
  });
}

/** Writes the draft under its slug, or under the first of `slug-2`, `slug-3`… whose file and route are free. */
export function saveDraft({ slug, text, flawIds }: Draft, folders: Folders): Saved {
  const others = listPlaces(folders).map(readOutline);
  for (let count = 1; ; count++) {
    const name = count === 1 ? slug : `${slug}-${count}`;
    const [file, route] = [path.join(folders.content, 'blog', `${name}.mdx`), `/blog/${name}`];
    // `index.mdx` would be the blog's own page.
    if (locate(file, folders)?.route !== route || !isFree(file, route, others) || !create(file, text))
      continue;
    const taken = count === 1 ? [] : [`/blog/${slug} is taken, so the draft is named ${name}.`];
    return { file, route, remarks: [...taken, ...alreadyCovered(flawIds, others)] };
  }
}
