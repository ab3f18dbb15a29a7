import { uniqBy } from 'es-toolkit';
import { groupsOf } from '../text/groups-of';
import { descriptionOf, type Item } from './inventory';
import type { Matcher } from './match/matcher';
import type { Hit } from './match/settle';

/** Items that are one product at one version, and the articles that answer for them. */
export interface Matched {
  items: [Item, ...Item[]];
  hits: Hit[];
}

/** The same for "Windows" and "Microsoft Windows 11 Pro" at one build. */
function productAndVersion({ items: [item], hits }: Matched): string {
  if (hits.length === 0 || hits.some(({ isOtherRelease }) => isOtherRelease)) return descriptionOf(item);
  return hits
    .map(
      ({ subject, versions }) =>
        `${subject.article.route} ${subject.key} ${subject.product.purl} ${versions}`,
    )
    .sort()
    .join('\n');
}

/** An export may name a machine's system on each row, and give its version on only one. */
function withoutVersionless(matched: Matched[]): Matched[] {
  const keysOf = ({ host, line }: Item, hits: Hit[]): string[] =>
    host || line ? hits.map(({ subject }) => `${host ?? line} ${subject.key}`) : [];
  const lacksVersion = ({ items: [item], hits }: Matched): boolean =>
    !item.version && hits.every(({ versions }) => versions.includes(''));
  if (!matched.some((each) => each.hits.length > 0 && lacksVersion(each))) return matched;
  const known = new Set(
    matched.flatMap(({ items, hits }) =>
      items[0].version ? items.flatMap((item) => keysOf(item, hits)) : [],
    ),
  );
  return matched.flatMap((each): Matched[] => {
    if (!lacksVersion(each)) return [each];
    const [first, ...rest] = each.items.filter(
      (item) => !keysOf(item, each.hits).some((key) => known.has(key)),
    );
    return first ? [{ ...each, items: [first, ...rest] }] : [];
  });
}

/** Matches each different item once, and joins those that turn out to be the same. */
export function groupItems(items: Item[], matcher: Matcher, confirmed?: Map<string, string>): Matched[] {
  const matched = groupsOf(items, descriptionOf).map((same) => ({
    items: same,
    hits: matcher.match(same[0], confirmed?.get(same[0].label)),
  }));
  return groupsOf(withoutVersionless(matched), productAndVersion).map((same) => {
    const all = same.flatMap((each) => each.items).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    // An SBOM repeats a package wherever it is used, and an export repeats a machine's system beside each program.
    const items = uniqBy(all, ({ host, line, label }) => host ?? line ?? label) as Matched['items'];
    return { items, hits: same[0].hits };
  });
}
