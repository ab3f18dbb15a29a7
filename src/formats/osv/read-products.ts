import { ECOSYSTEMS, releaseIn } from '../../advisory/ecosystems';
import { purlOf, schemeForPurl } from '../../advisory/purl';
import { groupsOf } from '../../text/groups-of';
import { inShort } from '../../text/in-short';
import { exactly, locate } from '../../versions/intervals';
import { SCHEMES } from '../../versions/schemes/all';
import { isBound, type Listing } from '../draft/claims';
import { fieldsOf, itemsOf, objectsOf, type Fields } from '../draft/json';
import { isMainRelease, packageOnly, purlInRelease } from '../draft/package';
import { rowsOf, type Account } from '../draft/rows';
import { nameOf, oneLine } from '../draft/text';
import { notesAbout, UNNAMED_PRODUCT, type Note, type ProductRows, type Say } from '../draft/types';
import { proseOf } from '../prose/doubts';
import { mentionsIn, type Mention } from '../prose/mentions';
import { readRanges } from './read-ranges';

interface Package {
  device: string;
  vendor: string;
  purl: string | null;
}

/** Each release of a distribution is a product of its own. A record of commits has only a repository. */
function packageOf(item: Fields): Package {
  const fields = fieldsOf(item.package);
  const name = nameOf(fields.name, 250);
  const [, family = '', release = ''] = /^([^:]*):?(.*)$/.exec(oneLine(fields.ecosystem, 120)) ?? [];
  const ecosystem = name ? ECOSYSTEMS.find(({ osv }) => osv === family) : undefined;
  if (ecosystem?.purl.includes('/')) {
    const words = isMainRelease(release) ? releaseIn(release, ecosystem) : release.replace(/:+/g, ' ');
    return {
      device: `${name} (${`${family} ${words}`.trim()})`,
      vendor: family,
      purl: purlInRelease(ecosystem, name, release),
    };
  }
  const repository = oneLine(objectsOf(item.ranges)[0]?.repo, 250).replace(/^\w+:\/\/|\.git$/g, '');
  // OSV names no vendor. A package's own project, or the owner in its path, stands in.
  const [first = '', second] = name.replace(/^@/, '').split(/[/:]/);
  return {
    device:
      (name || repository || UNNAMED_PRODUCT) + (release && !ecosystem ? ` (${family} ${release})` : ''),
    vendor: (/^(?:github|gitlab|bitbucket)\.\w+$/.test(first) && second) || first,
    purl: packageOnly(ecosystem ? purlOf(ecosystem.purl, name) : oneLine(fields.purl, 250)),
  };
}

function accountOf({ device, purl }: Package, items: Fields[], mentions: Mention[], say: Say): Account {
  const scheme = SCHEMES[schemeForPurl(purl)];
  const read = items.map((item) => readRanges(item, scheme, say));
  const listed = items.flatMap(({ versions }) => itemsOf(versions)).map((version) => oneLine(version, 120));
  const odd = listed.filter((version) => !isBound(version, scheme));
  if (odd.length > 0) say(`Listed as affected, but not readable as versions: ${inShort(odd, 12)}.`, 'answer');
  const inRanges = read.flatMap(({ claims }) => claims);
  const affected = inRanges.filter(({ status }) => status === 'affected');
  const singles = listed.filter(
    (version) =>
      isBound(version, scheme) && !affected.some(({ range }) => locate(version, range, scheme) === 'inside'),
  );
  const claims = [
    ...affected,
    ...singles.map((version) => ({ range: exactly(version), status: 'affected' as const })),
    ...inRanges.filter(({ status }) => status !== 'affected'),
  ];

  // Where only commits bound the flaw, the versions that are listed may not be all.
  const hasRanges = items.some(({ ranges }) => itemsOf(ranges).length > 0);
  const isWhole = inRanges.length > 0 || (claims.length > 0 && !hasRanges && odd.length === 0);
  const fixes = read.flatMap((each) => each.fixes);
  const listings: Listing[] = [
    { claims, otherwise: isWhole ? 'unaffected' : 'silent', fixes, condition: null },
  ];
  const { doubts } = proseOf(mentions, false, listings, scheme);
  return { device, purl, scheme, listings, doubts, unread: read.flatMap(({ unread }) => unread) };
}

export function productsOf(affected: Fields[], details: string, notes: Note[]): ProductRows[] {
  const packages = groupsOf(affected, packageOf).map((items) => ({ ...packageOf(items[0]), items }));
  // Prose calls `github.com/acme/widget/v2` "Widget".
  const names = packages.map(({ device }) => [device, device.replace(/\/v\d+$/, '').replace(/.*[/:]/, '')]);
  const mentions = mentionsIn([details], [], names);
  return packages.map((own, index) => {
    const say = notesAbout(own.device, notes);
    const said = mentions.filter(({ products }) =>
      products.length > 0 ? products.includes(index) : packages.length === 1,
    );
    return { vendor: own.vendor, rows: rowsOf(accountOf(own, own.items, said, say), say) };
  });
}
