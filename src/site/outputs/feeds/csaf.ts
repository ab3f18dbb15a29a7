import { groupBy, mapValues } from 'es-toolkit';
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { lastChange } from '../../../advisory/history';
import { CSAF_FOLDER, CSAF_PROVIDER_PATH } from '../../../advisory/links';
import type { AdvisoryArticle } from '../../../advisory/model';
import { csafId, csafPath, formerCsafAddresses } from '../../../formats/csaf/address';
import { csafDocument } from '../../../formats/csaf/document';
import {
  directoryListing,
  providerMetadata,
  publicKeyPath,
  ROLIE_PATH,
  rolieFeed,
} from '../../../formats/csaf/indexes';
import type { Publisher } from '../../../formats/csaf/publisher';
import type { Signer } from '../../../formats/csaf/signing';
import type { Settings } from '../../../pipeline/settings';
import type { Files } from '../files';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
const fileName = (article: AdvisoryArticle): string => csafPath(article).slice(CSAF_FOLDER.length);

/** An `index.html` for each folder that holds one of these files. The top one lists the others. */
function listings(paths: string[]): Files {
  const folders = mapValues(
    groupBy(paths, (path) => `${posix.dirname(path)}/`),
    (own) => own.map((path) => posix.basename(path)),
  );
  for (const folder of Object.keys(folders).filter((each) => each !== CSAF_FOLDER))
    folders[CSAF_FOLDER]?.push(folder.slice(CSAF_FOLDER.length));
  return Object.fromEntries(
    Object.entries(folders).map(([folder, names]) => [
      `${folder}index.html`,
      () => directoryListing(folder, names.sort()),
    ]),
  );
}

/** The CSAF documents with their hashes and signatures, and all that leads to them, by address. */
export function csafFiles(articles: AdvisoryArticle[], company: Settings, signer?: Signer): Files {
  // "Other" is CSAF's category for those who write about flaws that others found and fixed.
  const publisher: Publisher = {
    category: 'other',
    name: company.name,
    namespace: new URL(company.url).origin,
    contact_details: company.security.email ?? company.email,
  };
  const filesOf = (
    article: AdvisoryArticle,
    { path, id }: { path: string; id: string },
  ): [string, Files[string]][] => {
    let made: string | undefined;
    const text = (): string => (made ??= json(csafDocument(article, publisher, id)));
    return Object.entries({
      [path]: text,
      [`${path}.sha512`]: () =>
        `${createHash('sha512').update(text()).digest('hex')}  ${posix.basename(path)}\n`,
      ...(signer && { [`${path}.asc`]: () => signer.sign(text(), lastChange(article)) }),
    });
  };
  const byChange = articles.toSorted((a, b) => Date.parse(lastChange(b)) - Date.parse(lastChange(a)));
  const current: Files = {
    [CSAF_PROVIDER_PATH]: () => json(providerMetadata(articles, publisher, signer)),
    [ROLIE_PATH]: () => json(rolieFeed(byChange, publisher, signer)),
    [`${CSAF_FOLDER}index.txt`]: () => articles.map((article) => `${fileName(article)}\n`).join(''),
    [`${CSAF_FOLDER}changes.csv`]: () =>
      byChange.map((each) => `"${fileName(each)}","${lastChange(each)}"\n`).join(''),
    ...(signer && { [publicKeyPath(signer)]: () => signer.publicKey }),
    ...Object.fromEntries(
      articles.flatMap((each) => filesOf(each, { path: csafPath(each), id: csafId(each) })),
    ),
  };
  const former = articles.flatMap((each) =>
    formerCsafAddresses(each).flatMap((address) => filesOf(each, address)),
  );
  // A former address is not listed, and never takes the place of another document's own.
  return { ...Object.fromEntries(former), ...current, ...listings(Object.keys(current)) };
}
