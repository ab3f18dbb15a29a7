import { uniq } from 'es-toolkit';
import { idsOf } from '../../advisory/flaws';
import { displayPath } from '../../pipeline/diagnostic';
import { readOutline } from '../../pipeline/document';
import type { Place } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';
import { whyHidden } from '../../site/publication';
import type { Catalogue } from '../kev/catalogue';
import type { Evidence } from '../kev/edit';
import { updateArticle } from '../kev/update';
import { knownProducts } from '../new/products';
import { evidenceIn, factsOf } from './facts';
import { newsOf, type Followed, type Source } from './news';
import { fetchRecords } from './records';
import type { Outcome } from './report';
import type { Sources } from './sources';

function advisoryAt(place: Place, now: Date): Followed[] {
  const { meta } = readOutline(place);
  if (meta?.kind !== 'article' || !meta.advisory) return [];
  const { advisory, affected } = meta;
  return [{ file: displayPath(place.file), advisory, affected, isPublished: !whyHidden(meta, now) }];
}

interface Given {
  folders: Folders;
  places: Place[];
  catalogue: Catalogue;
  lastSeen: Sources;
}

/** Compares each advisory with its records, and writes new exploitation into it. Gives what `sources.json` should now hold. */
export async function follow({
  folders,
  places,
  catalogue,
  lastSeen,
}: Given): Promise<Outcome & { sources: Sources }> {
  const [now, products] = [new Date(), knownProducts(folders, [])];
  const advisories = places.flatMap((place) => advisoryAt(place, now));
  const followed = advisories
    .filter(({ advisory }) => !advisory.withdrawn)
    .flatMap((article) =>
      article.advisory.vulnerabilities.flatMap((flaw) =>
        flaw.cve ? [{ article, flaw, cve: flaw.cve }] : [],
      ),
    );
  const records = await fetchRecords(uniq(followed.map(({ cve }) => cve)));

  const sources = new Map<string, Source>();
  const evidence = new Map<string, Evidence>();
  for (const [id, record] of records) {
    const seen = lastSeen[id];
    if (record) sources.set(id, { record, seen, facts: factsOf(record, seen) });
    if (record && 'flaw' in record) evidence.set(id, evidenceIn(record, seen));
  }
  const news = followed.flatMap(({ article, flaw, cve }) => {
    const source = sources.get(cve);
    return (source && newsOf(article, flaw, source, products)) ?? [];
  });

  // Nothing was written before this line.
  const updates = places.map((place) => updateArticle(place, catalogue, evidence, now));
  const missing = [...records.keys()].filter((id) => !sources.has(id));
  const covered = new Set(advisories.flatMap(({ advisory }) => advisory.vulnerabilities.flatMap(idsOf)));

  // A record whose news could not be written is still unseen, so the next run tries again.
  const failed = new Set(updates.flatMap(({ file, problem }) => (problem ? [file] : [])));
  for (const { article, cve } of followed) if (failed.has(article.file)) sources.delete(cve);
  const seenNow = Object.fromEntries([...sources].map(([id, { facts }]) => [id, facts]));
  return {
    news,
    updates,
    asked: records.size,
    missing,
    catalogue,
    covered,
    now,
    sources: { ...lastSeen, ...seenNow },
  };
}
