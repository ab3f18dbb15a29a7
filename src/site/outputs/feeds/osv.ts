import { strToU8, zipSync } from 'fflate';
import { groupBy } from '../../../advisory/group-by';
import { OSV_FOLDER, OSV_INDEX_PATH } from '../../../advisory/links';
import type { AdvisoryArticle } from '../../../advisory/model';
import { osvRecord } from '../../../formats/osv/record';
import type { Files } from '../files';

/** A zip stores local time. This is the same local time in every zone, so the bytes depend on the records alone. */
const mtime = new Date(2000, 0, 1, 12);

/** Each record and each ecosystem's archive, by address, laid out as OSV's own bucket is. */
export function osvFiles(articles: AdvisoryArticle[], siteUrl: string): Files {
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
  const folders = groupBy(files, ({ ecosystem }) => ecosystem);
  return Object.fromEntries([
    [
      OSV_INDEX_PATH,
      () =>
        [...folders.keys()]
          .sort()
          .map((name) => `${name}\n`)
          .join(''),
    ],
    ...files.map(({ ecosystem, name, text }) => [`${OSV_FOLDER}${ecosystem}/${name}`, () => text]),
    ...[...folders].map(([ecosystem, own]) => [
      `${OSV_FOLDER}${ecosystem}/all.zip`,
      () => zipSync(Object.fromEntries(own.map(({ name, text }) => [name, strToU8(text)])), { mtime }),
    ]),
  ]);
}
