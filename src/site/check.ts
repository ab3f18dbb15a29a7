import { checkFiles } from './checks/files';
import { checkFutureDates } from './checks/future-dates';
import { checkIdentities } from './checks/identities';
import { checkLinks, splitTarget } from './checks/links';
import { checkRoutes } from './checks/routes';
import { checkSettings, settingsOutline } from './checks/settings';
import { checkCopies, checkStrays, checkSymbolicLinks } from './checks/strays';
import { readProducts } from '../pipeline/products';
import { readSettings, settingsFile } from '../pipeline/settings';
import { displayPath, inFileOrder, type Diagnostic } from '../pipeline/diagnostic';
import { readDocument, readOutline, type Outline } from '../pipeline/document';
import { listFiles, locate, type Place } from '../pipeline/file/place';
import type { Folders } from '../pipeline/folders';

export function listPlaces(folders: Folders): Place[] {
  return listFiles(folders.content).flatMap((file) => locate(file, folders) ?? []);
}

/** Drafts too. */
export function listArticles(folders: Folders): Place[] {
  return listPlaces(folders).filter(({ kind }) => kind === 'article');
}

/** Every problem of the `checked` files, their own and those that show only beside `all` the others. */
export async function checkOutlines(all: Outline[], folders: Folders, checked = all): Promise<Diagnostic[]> {
  const siteYaml = readSettings(folders);
  const { settings } = siteYaml;
  const now = new Date();
  const linking = [...checked, ...settingsOutline(siteYaml, folders)];
  return inFileOrder([
    ...checkSettings(siteYaml),
    ...readProducts(folders).diagnostics,
    ...checkSymbolicLinks(folders),
    ...checked.flatMap((outline) => outline.diagnostics),
    ...checkStrays(folders),
    ...checkCopies(all),
    ...checkRoutes(all),
    ...checkIdentities(all, folders),
    ...checkFutureDates(checked, folders, now),
    ...checkLinks(linking, { documents: all, settings, folders, now }),
    ...(await checkFiles(linking, folders)),
  ]);
}

/**
 * The problems of these files and of site.yaml, found as if no other file existed. So none can name a draft, a
 * file beside one, or a product that only a draft is about.
 */
export async function checkWithoutOthers(shown: Outline[], folders: Folders): Promise<Diagnostic[]> {
  const files = new Set([settingsFile(folders), ...shown.map(({ file }) => file)].map(displayPath));
  return (await checkOutlines(shown, folders)).filter(({ file }) => files.has(file));
}

/** Checks the content folder, or only `files` in it. Other files are read no further than those need. */
export async function checkContent(folders: Folders, files?: string[]): Promise<Diagnostic[]> {
  const places = listPlaces(folders);
  const checked = new Map<Place, Outline>();
  for (const place of places) {
    if (files?.includes(place.file) ?? true) checked.set(place, await readDocument(place));
  }
  const targets = [...checked.values()].flatMap(({ references }) =>
    references.map(({ target }) => splitTarget(target)),
  );
  const anchored = new Set(targets.flatMap(({ route, anchor }) => (anchor ? [route] : [])));
  const all: Outline[] = [];
  for (const place of places) {
    all.push(
      checked.get(place) ?? (anchored.has(place.route) ? await readDocument(place) : readOutline(place)),
    );
  }
  const diagnostics = await checkOutlines(all, folders, [...checked.values()]);
  const shown = files?.map(displayPath);
  return diagnostics.filter(({ file }) => shown?.includes(file) ?? true);
}
