import { groupBy } from '../../advisory/group-by';
import { itemsOf, objectsOf, type Fields } from '../draft/json';
import { isLine, orderFor } from '../draft/order';
import { purlOf, readPurl } from '../draft/purl';
import { rowsOf, type Account } from '../draft/rows';
import type { Listing, Status } from '../draft/stretches';
import { looseKey, nameOf, oneLine, shortList, unique } from '../draft/text';
import { UNNAMED_PRODUCT, type Note, type ProductRows, type Say } from '../draft/types';
import { boundsOf, describe, isOfCommits, startsAtFirst, statusOf, type Entry } from './entry';
import type { Containers } from './flaw';
import { entriesOf, listingOf } from './listing';

/** A purl's type, by a word in the record's `collectionURL` or `versionType`. */
const PURL_TYPES = {
  npmjs: 'npm',
  pypi: 'pypi',
  python: 'pypi',
  maven: 'maven',
  crates: 'cargo',
  rpm: 'rpm',
};

function deviceOf({ product, packageName }: Fields): string {
  const [name, part] = [nameOf(product), nameOf(packageName)];
  return name && part && looseKey(name) !== looseKey(part) ? `${name} (${part})` : name || part;
}

/** The item's package, unless its ecosystem could not order the versions that the record gives. */
function purlFor(item: Fields, entries: Entry[]): string | null {
  const hints = [oneLine(item.collectionURL), ...entries.map(({ type }) => type)].join(' ').split(/\W/);
  const type = Object.entries(PURL_TYPES).find(([word]) => hints.includes(word))?.[1];
  const name = nameOf(item.packageName);
  const namespace = type === 'rpm' ? `${looseKey(nameOf(item.vendor))}/` : '';
  const purl =
    readPurl(oneLine(item.packageURL, 250)) ?? (type && name ? purlOf(type, namespace + name) : null);
  const { scheme } = orderFor(purl);
  const bounds = entries.flatMap((entry) =>
    entry.end ? boundsOf(entry).slice(Number(startsAtFirst(entry))) : [],
  );
  return !scheme || bounds.every((bound) => bound === '*' || isLine(bound) || scheme.isValid(bound))
    ? purl
    : null;
}

function platformsOf({ platforms }: Fields): string {
  return shortList(unique(itemsOf(platforms).flatMap((name) => nameOf(name, 60) || [])), 8, ' or ');
}

const says =
  (status: Status) =>
  (listing: Listing): boolean =>
    listing.otherwise === status || listing.claims.some((claim) => claim.status === status);

function accountOf(device: string, items: Fields[], additions: Fields[], say: Say): Account {
  const entries = items.flatMap(entriesOf);
  const [commits, releases] = [entries.filter(isOfCommits), entries.filter((entry) => !isOfCommits(entry))];
  const purl = purlFor(items[0] ?? {}, releases);
  const order = orderFor(purl);
  const platforms = unique(items.map(platformsOf));
  if (platforms.length === 1 && platforms[0])
    say(`The rows leave out the record’s platforms: ${platforms[0]}.`);

  const ofReleases = items.filter(
    (item) => entriesOf(item).length === 0 || !entriesOf(item).every(isOfCommits),
  );
  const listings: Account['listings'] = [];
  const unread: string[] = [];
  for (const item of ofReleases) {
    const listing = listingOf(item, releases, order, say);
    const condition = platforms.length > 1 && platformsOf(item) ? `it runs on ${platformsOf(item)}` : null;
    listings.push({ ...listing, condition });
    unread.push(...listing.unread);
    if (entriesOf(item).length === 0 && statusOf(item.defaultStatus) === 'unknown')
      unread.push('Versions not stated');
  }
  if (commits.length > 0 && !listings.some(says('affected'))) {
    say('The record gives commits, not releases.');
    unread.push(...commits.map(describe));
  }
  // Another provider's list accuses nothing, but what it calls affected is not called safe.
  for (const item of listings.some(says('unaffected')) ? additions : []) {
    const accused = listingOf(item, [], order, () => {}).claims.filter(({ status }) => status === 'affected');
    const claims = accused.map(({ range }) => ({ range, status: 'unknown' as const }));
    for (const condition of unique(listings.map((each) => each.condition)))
      listings.push({ claims, otherwise: 'silent', condition });
  }
  return { device, purl, order, listings, unread };
}

/** The products that a record names, once each. Another provider's stand in where the CNA names none. */
export function productsOf({ cna, adps }: Containers, notes: Note[]): ProductRows[] {
  const [own, added] = [objectsOf(cna.affected), adps.flatMap(({ affected }) => objectsOf(affected))];
  const items = own.some(deviceOf) || added.length === 0 ? own : added;
  if (added.length > 0) {
    const names = shortList(unique(added.map(deviceOf)), 8, '; ');
    const text =
      items === own ? 'also lists versions, which may differ, of' : 'gave the rows, not the CNA, for';
    notes.push({ about: '', text: `Another provider ${text}: ${names}.` });
  }
  const keyOf = (item: Fields): string => `${looseKey(nameOf(item.vendor))} ${deviceOf(item).toLowerCase()}`;
  return [...groupBy(items, keyOf).values()].map((group) => {
    const [first] = group;
    const device = deviceOf(first) || UNNAMED_PRODUCT;
    const say: Say = (text) => void notes.push({ about: device, text });
    if (!deviceOf(first)) say('The product has no name. Take it from the description.');
    const additions =
      items === own ? added.filter((item) => looseKey(deviceOf(item)) === looseKey(device)) : [];
    return { vendor: nameOf(first.vendor), rows: rowsOf(accountOf(device, group, additions, say), say) };
  });
}
