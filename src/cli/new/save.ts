import fs from 'node:fs';
import path from 'node:path';
import { idsOf } from '../../advisory/flaws';
import { displayPath } from '../../pipeline/diagnostic';
import { readOutline, type Outline } from '../../pipeline/document';
import type { Folders } from '../../pipeline/folders';
import { listPlaces } from '../../site/check';
import { inShort } from '../../text/in-short';
import type { Draft } from './article';
import { Refusal } from '../command';
import { replaceFile } from '../replace-file';
import { addProducts } from './products';
import { freeRoutes } from './routes';

export interface Saved {
  file: string;
  route: string;
  /** How the draft stands to the files that were there. */
  remarks: string[];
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
  const route = freeRoutes(others, folders).forArticle(slug);
  const file = path.join(folders.content, `${route}.mdx`);
  write(file, draft, folders);
  const name = path.basename(route);
  const taken = name === slug ? [] : [`/blog/${slug} is taken, so the draft is named ${name}.`];
  const names = products.map((product) => product.name);
  const added = names.length > 0 ? [`Added to products.yaml: ${inShort(names, 6, '; ')}.`] : [];
  return { file, route, remarks: [...taken, ...alreadyCovered(flawIds, others), ...added] };
}
