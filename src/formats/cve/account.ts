/** Gathers all that a record says of one product's versions: in its items, in other lists, and in its sentences. */
import { schemeForPurl } from '../../advisory/purl';
import { groupsOf } from '../../text/groups-of';
import { inShort } from '../../text/in-short';
import { locate } from '../../versions/intervals';
import { SCHEMES } from '../../versions/schemes/all';
import type { Range } from '../../versions/schemes/scheme';
import { affected, below, type Listing } from '../draft/claims';
import { itemsOf, type Fields } from '../draft/json';
import type { Account } from '../draft/rows';
import { nameOf, unique } from '../draft/text';
import type { Say } from '../draft/types';
import { describe, entriesOf, isOfCommits, statusOf } from './entry';
import type { Addition } from './items';
import { listingsOf } from './listing';
import type { Mention } from '../prose/mentions';
import { proseOf } from '../prose/doubts';

export interface Sources {
  device: string;
  purl: string | null;
  items: Fields[];
  additions: Addition[];
  mentions: Mention[];
  /** It is the record's only product. */
  isOnly: boolean;
}

const platformsOf = ({ platforms }: Fields): string =>
  inShort(unique(itemsOf(platforms).flatMap((name) => nameOf(name, 60) || [])), 8, ' or ');

const affectedIn = (listings: Listing[]): Range[] =>
  listings.flatMap(({ claims }) =>
    claims.flatMap(({ range, status }) => (status === 'affected' ? range : [])),
  );

export const callsAnyAffected = (listings: Listing[]): boolean =>
  affectedIn(listings).length > 0 || listings.some(({ otherwise }) => otherwise === 'affected');

export function accountOf({ device, purl, items, additions, mentions, isOnly }: Sources, say: Say): Account {
  const scheme = SCHEMES[schemeForPurl(purl)];
  const ofReleases = items.filter(
    (item) => entriesOf(item).length === 0 || !entriesOf(item).every(isOfCommits),
  );
  const byPlatform = groupsOf(ofReleases, platformsOf);
  const differs =
    unique(byPlatform.map((own) => unique(own.map((item) => [entriesOf(item), item.defaultStatus])))).length >
    1;
  if (!differs && items.some(platformsOf))
    say('The rows hold for every platform, though the record names some.');
  const listings = (differs ? byPlatform : [ofReleases]).flatMap((own) => {
    const platforms = differs && own[0] && platformsOf(own[0]);
    return listingsOf(own, platforms ? `it runs on ${platforms}` : null, scheme, say);
  });

  const unread = listings.flatMap((listing) => listing.unread);
  const commits = items.flatMap(entriesOf).filter(isOfCommits);
  if (commits.length > 0 && !callsAnyAffected(listings)) {
    say('The record gives commits, not releases.', 'answer');
    unread.push(...commits.map(describe));
  }
  if (items.some((item) => entriesOf(item).length === 0 && statusOf(item.defaultStatus) === 'unknown'))
    unread.push('Versions not stated');

  // "Before 2.0", with no name beside it, is not about a product that has no affected version while another does.
  const said =
    isOnly || callsAnyAffected(listings) ? mentions : mentions.filter(({ products }) => products.length > 0);
  const prose = proseOf(said, isOnly, listings, scheme);
  const added = groupsOf(additions, ({ source }) => source).flatMap((same) =>
    affectedIn(listingsOf(same, null, scheme, () => {})).map((range) => ({ range, source: same[0].source })),
  );
  const doubts = [
    ...listings.flatMap((listing) => listing.doubts.map((range) => ({ range }))),
    ...added,
    ...prose.doubts,
  ];
  for (const listing of listings) listing.fixes.push(...prose.fixes);
  for (const fix of prose.fixes.filter((each) =>
    affectedIn(listings).some((range) => locate(each, range, scheme) === 'inside'),
  ))
    say(
      `The record contradicts itself. It names ${fix} as a fix, and its ranges call that affected. The rows do too.`,
      'contradiction',
    );
  if (callsAnyAffected(listings)) return { device, purl, scheme, listings, doubts, unread };

  // The items name no affected version, or only the fix. The rest of the record stands in.
  const ranges = [...added.map(({ range }) => range), ...prose.ranges];
  const fixes = listings.flatMap((listing) => listing.fixes);
  if (ranges.length === 0)
    return { device, purl, scheme, listings, doubts: fixes.map((fix) => ({ range: below(fix) })), unread };
  say(
    `The record lists no affected version, so they are taken from ${added[0]?.source ?? 'its description'}.`,
    'answer',
  );
  const ends = ranges.flatMap(({ upper }) => (upper?.inclusive === false ? upper.version : []));
  const standIn: Listing = {
    claims: ranges.map(affected),
    otherwise: 'silent',
    fixes: [...fixes, ...prose.fixes, ...ends],
    condition: null,
  };
  const stated = added.length > 0 ? unread.filter((words) => words !== 'Versions not stated') : unread;
  return { device, purl, scheme, listings: [standIn], doubts, unread: stated };
}
