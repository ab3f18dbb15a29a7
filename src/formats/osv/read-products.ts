import { groupBy } from '../../advisory/group-by';
import { fieldsOf, itemsOf, objectsOf, type Fields } from '../draft/json';
import { after, before, exactly, orderFor, rangeBetween, type Cut, type Order } from '../draft/order';
import { purlOf, readPurl } from '../draft/purl';
import { rowsOf, type Account } from '../draft/rows';
import type { Claim } from '../draft/stretches';
import { chunks, nameOf, oneLine, shortList } from '../draft/text';
import { UNNAMED_PRODUCT, type Note, type ProductRows, type Say } from '../draft/types';

/** The start of a package's purl, by its ecosystem. */
const PURL_TYPES = new Map(
  Object.entries({
    npm: 'npm',
    PyPI: 'pypi',
    Go: 'golang',
    Maven: 'maven',
    'crates.io': 'cargo',
    RubyGems: 'gem',
    NuGet: 'nuget',
    Packagist: 'composer',
    Hex: 'hex',
    Pub: 'pub',
    Debian: 'deb/debian',
    Ubuntu: 'deb/ubuntu',
    Alpine: 'apk/alpine',
    'Red Hat': 'rpm/redhat',
    AlmaLinux: 'rpm/almalinux',
    'Rocky Linux': 'rpm/rocky-linux',
  }),
);

interface Event {
  kind: string;
  version: string;
}

const opens = ({ kind }: Event): boolean => kind === 'introduced';

/** Undefined for "0", which comes before every version. */
function cutOf(event: Event): Cut | undefined {
  if (opens(event) && event.version === '0') return undefined;
  return event.kind === 'last_affected' ? after(event.version) : before(event.version);
}

/** The affected runs of one range, by the OSV schema's algorithm. Null if its events cannot be read. */
function claimsOf(all: Event[], order: Order): Claim[] | null {
  // A limit only narrows a range, and is meant for commits.
  const events = all.filter(({ kind }) => kind !== 'limit');
  const isKnown = (event: Event): boolean =>
    /^(?:introduced|fixed|last_affected)$/.test(event.kind) &&
    (!cutOf(event) || order.isBound(event.version));
  if (!events.some(opens) || !events.every(isKnown)) return null;
  const compare = (a: Event, b: Event): number => {
    const [left, right] = [cutOf(a), cutOf(b)];
    if (!left || !right) return Number(!right) - Number(!left);
    return order.compare(left, right) ?? NaN;
  };
  // Pairs that overlap would cancel each other once sorted, so events that already stand in pairs stay so.
  const isPaired = chunks(events, 2).every(
    ([from, to]) => from && opens(from) && (!to || (!opens(to) && compare(from, to) < 0)),
  );
  const sorted = isPaired
    ? events
    : events.toSorted((a, b) => compare(a, b) || Number(opens(a)) - Number(opens(b)));
  if (!isPaired && sorted.some((event, index) => Number.isNaN(compare(sorted[index - 1] ?? event, event))))
    return null;

  const claims: Claim[] = [];
  let start: Event | undefined;
  for (const event of [...sorted, undefined]) {
    if (event && opens(event)) start ??= event;
    else if (start) {
      claims.push({ range: rangeBetween(cutOf(start), event && cutOf(event)), status: 'affected' });
      start = undefined;
    }
  }
  return claims;
}

function accountOf(device: string, items: Fields[], say: Say): Account {
  const { name, ecosystem, purl: given } = fieldsOf(items[0]?.package);
  const [family = '', ...release] = oneLine(ecosystem, 80).split(':');
  const type = PURL_TYPES.get(family);
  const purl = (type && purlOf(type, nameOf(name, 250))) || readPurl(oneLine(given, 250));
  const order = orderFor(purl);

  const claims: Claim[] = [];
  const unread: string[] = [];
  const ranges = items.flatMap((item) => objectsOf(item.ranges));
  const ofReleases = ranges.filter((range) => range.type !== 'GIT');
  for (const range of ofReleases) {
    const fields = objectsOf(range.events).flatMap((event) => Object.entries(event));
    const events = fields.map(([kind, version]) => ({
      kind: oneLine(kind, 20),
      version: oneLine(version, 120),
    }));
    const read = claimsOf(events, order);
    if (read) claims.push(...read);
    else
      unread.push(
        events.map(({ kind, version }) => `${kind} ${version}`).join(', ') || 'Versions not stated',
      );
  }
  const listed = items.flatMap(({ versions }) => itemsOf(versions)).map((version) => oneLine(version, 120));
  const odd = listed.filter((version) => !order.isBound(version));
  if (odd.length > 0) say(`Listed as affected, but not readable as versions: ${shortList(odd, 12)}.`);
  for (const version of listed.filter(order.isBound))
    claims.push({ range: exactly(version), status: 'affected' });

  // Where only commits bound the flaw, the versions that are listed may not be all.
  const isWhole = claims.length > 0 && (ofReleases.length > 0 || (ranges.length === 0 && odd.length === 0));
  const condition = release.length > 0 ? `the package is from ${[family, ...release].join(' ')}` : null;
  return {
    device,
    purl,
    order,
    unread,
    listings: [{ claims, otherwise: isWhole ? 'unaffected' : 'silent', endsAtFixes: true, condition }],
  };
}

/** A package's name, with its distribution's release. A record of commits has only a repository. */
function deviceOf(item: Fields): string {
  const { name, ecosystem } = fieldsOf(item.package);
  const repository = oneLine(objectsOf(item.ranges)[0]?.repo, 250).replace(/^\w+:\/\/|\.git$/g, '');
  const release = oneLine(ecosystem, 80).includes(':')
    ? ` (${oneLine(ecosystem, 80).replaceAll(':', ' ')})`
    : '';
  return (nameOf(name, 250) || repository || UNNAMED_PRODUCT) + release;
}

/** OSV names no vendor. A package's own project, or the owner in its path, stands in. */
function vendorOf(item: Fields): string {
  const name = nameOf(fieldsOf(item.package).name);
  const [first = '', second] = name.replace(/^@/, '').split(/[/:]/);
  return (/^(?:github|gitlab|bitbucket)\.\w+$/.test(first) && second) || first;
}

export function productsOf(affected: Fields[], notes: Note[]): ProductRows[] {
  const keyOf = (item: Fields): string => `${oneLine(fieldsOf(item.package).ecosystem)} ${deviceOf(item)}`;
  return [...groupBy(affected, keyOf).values()].map((items) => {
    const [first] = items;
    const device = deviceOf(first);
    const say: Say = (text) => void notes.push({ about: device, text });
    return { vendor: vendorOf(first), rows: rowsOf(accountOf(device, items, say), say) };
  });
}
