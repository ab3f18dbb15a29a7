import { groupBy } from 'es-toolkit';
import { strToU8, zipSync } from 'fflate';
import { OSV_FOLDER, OSV_INDEX_PATH, osvArchivePath } from '../../../advisory/links';
import type { AdvisoryArticle } from '../../../advisory/model';
import { osvRecord } from '../../../formats/osv/record';
import type { Files } from '../files';

/** A zip stores local time. This is the same local time in every zone, so the bytes depend on the records alone. */
const mtime = new Date(2000, 0, 1, 12);

type Folder = [ecosystem: string, files: { name: string; text: string }[]];

function foldersOf(articles: AdvisoryArticle[], siteUrl: string): Folder[] {
  const files = articles
    .flatMap((article) =>
      article.advisory.vulnerabilities.flatMap((flaw) => osvRecord(flaw, article, siteUrl) ?? []),
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap(({ id, ecosystems, record }) =>
      ecosystems.map((ecosystem) => ({
        ecosystem,
        name: `${id}.json`,
        text: `${JSON.stringify(record, null, 2)}\n`,
      })),
    );
  return Object.entries(groupBy(files, ({ ecosystem }) => ecosystem)).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The ecosystems that have an archive. The site's address only fills in the records' links, so any will do. */
export function osvEcosystems(articles: AdvisoryArticle[]): string[] {
  return foldersOf(articles, 'https://site.invalid').map(([ecosystem]) => ecosystem);
}

/** Each record and each ecosystem's archive, by address, laid out as OSV's own bucket is. */
export function osvFiles(articles: AdvisoryArticle[], siteUrl: string): Files {
  const folders = foldersOf(articles, siteUrl);
  return Object.fromEntries([
    [OSV_INDEX_PATH, () => folders.map(([ecosystem]) => `${ecosystem}\n`).join('')],
    ...folders.flatMap(([ecosystem, files]) => [
      ...files.map(({ name, text }) => [`${OSV_FOLDER}${ecosystem}/${name}`, () => text]),
      [
        osvArchivePath(ecosystem),
        () => zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])), { mtime }),
      ],
    ]),
  ]);
}
