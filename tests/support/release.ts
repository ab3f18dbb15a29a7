import { readDocument } from '../../src/pipeline/document';
import { readSettings } from '../../src/pipeline/settings';
import { listPlaces } from '../../src/site/check';
import { namedFiles } from '../../src/site/outputs';
import { whyHidden } from '../../src/site/publication';
import { textOf } from './content';

/** What production would publish from a folder. Run in release 2, this wrote `fixtures/release-2/given.json`. */
export async function published(folders) {
  const now = new Date();
  const all = await Promise.all(listPlaces(folders).map((place) => readDocument(place)));
  const documents = all.filter(({ meta }) => !whyHidden(meta, now));
  const files = namedFiles({ settings: readSettings(folders).settings, documents, folders, now });
  const each = async (pattern, read) =>
    Object.fromEntries(
      await Promise.all(
        Object.keys(files)
          .filter((address) => pattern.test(address))
          .map(async (address) => [address, read(String(await files[address]()))]),
      ),
    );
  const pageOf = ({ meta, ids, body }) => ({
    title: meta.title,
    redirectFrom: meta.redirectFrom,
    ids,
    text: textOf(body.tree).replace(/\s+/g, ' ').trim(),
  });
  return {
    pages: Object.fromEntries(documents.map((document) => [document.route, pageOf(document)])),
    addresses: Object.keys(files).sort(),
    feedIds: await each(/feed\.xml$/, (xml) =>
      [...xml.matchAll(/<id>(.*?)<\/id>/g)].map(([, id]) => id).sort(),
    ),
    csaf: await each(/csaf\/\d{4}\/.*\.json$/, (json) => {
      const { document, vulnerabilities = [] } = JSON.parse(json);
      const { id, version } = document.tracking;
      return { id, version, cves: vulnerabilities.flatMap(({ cve }) => cve ?? []) };
    }),
  };
}
