import fs from 'node:fs';
import path from 'node:path';
import { idsOf } from '../../advisory/flaws';
import { checkRoutes } from '../../site/checks/routes';
import { displayPath } from '../../pipeline/diagnostic';
import { readOutline, type Outline } from '../../pipeline/document';
import { locate } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';
import { listPlaces } from '../../site/check';
import { inShort } from '../../text/in-short';
import type { Draft } from './article';
import { Refusal } from '../command';
import { replaceFile } from '../replace-file';
import { addProducts } from './products';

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

/** The draft and its products are both written, or neither is. */
function write(file: string, { text, products = [] }: Draft, folders: Folders): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      `${displayPath(file)} cannot be written (${code}). Fix: Check CONTENT_DIR and its permissions.`,
    );
  }
  replaceFile(file, text);
  try {
    if (products.length > 0) addProducts(products, folders);
  } catch (error) {
    fs.rmSync(file);
    throw error;
  }
}

/** A sentence for each advisory that already has one of these flaws. */
export function alreadyCovered(flawIds: string[], others: Outline[]): string[] {
  return others.flatMap(({ file, meta }) => {
    const flaws = meta?.kind === 'article' ? (meta.advisory?.vulnerabilities ?? []) : [];
    const shared = flaws.flatMap(idsOf).filter((id) => flawIds.includes(id));
    return shared.length > 0 ? [`${displayPath(file)} already covers ${inShort(shared, 30)}.`] : [];
  });
}

/** Writes the draft under its slug, or under the first of `slug-2`, `slug-3`… whose file and route are free. */
export function saveDraft(
  draft: Draft,
  folders: Folders,
  others = listPlaces(folders).map(readOutline),
): Saved {
  const { slug, flawIds, products = [] } = draft;
  for (let count = 1; ; count++) {
    const name = count === 1 ? slug : `${slug}-${count}`;
    const [file, route] = [path.join(folders.content, 'blog', `${name}.mdx`), `/blog/${name}`];
    // `index.mdx` would be the blog's own page.
    if (locate(file, folders)?.route !== route || !isFree(file, route, others) || fs.existsSync(file))
      continue;
    write(file, draft, folders);
    const taken = count === 1 ? [] : [`/blog/${slug} is taken, so the draft is named ${name}.`];
    const names = inShort(
      products.map((product) => product.name),
      6,
      '; ',
    );
    const added = names ? [`Added to products.yaml: ${names}.`] : [];
    return { file, route, remarks: [...taken, ...alreadyCovered(flawIds, others), ...added] };
  }
}
