/** What an item of a record's `affected` is: its vendor, its full name, its other names and its package. */
import { escapeRegExp } from 'es-toolkit';
import { ECOSYSTEMS, ecosystemOf, type Ecosystem } from '../../advisory/ecosystems';
import { purlOf, schemeForPurl } from '../../advisory/purl';
import { SCHEMES } from '../../versions/schemes/all';
import { isBound } from '../draft/claims';
import { itemsOf, type Fields } from '../draft/json';
import { isMainRelease, packageOnly, purlInRelease } from '../draft/package';
import { looseKey, nameOf, oneLine, unique } from '../draft/text';
import { boundsOf, entriesOf, isOfCommits, startsAtFirst } from './entry';

export interface Identity {
  vendor: string;
  /** Empty if the record gives none. */
  name: string;
  aliases: string[];
  purl: string | null;
  suite?: string;
}

const LEGAL_FORM =
  /,? (?:Inc|LLC|Ltd|Limited|Corp|Corporation|Co|GmbH|AG|SE|K\.K|B\.V|S\.A|Pty|Pvt)\.?(?=$|,? (?:Ltd|KG))/g;
/** A way to install a product, which has the same versions as the product. */
const INSTALLATION = / \((?:[^()]+ installation|(?:32|64)-bit[^()]*)\)$/i;
/** Names that any vendor's product could have. */
const GENERIC =
  /^(?:[A-Z]{2,4}|(?:[Gg]ateway|[Ss]erver|[Mm]anager|[Cc]lient|[Aa]gent|[Cc]onsole|[Pp]ortal|[Rr]outer|[Ff]irewall|[Ff]irmware|[Cc]ore|[Pp]latform|[Dd]esktop|[Ee]nterprise|[Ff]ramework)s?)$/;

export const vendorOf = ({ vendor }: Fields): string => nameOf(vendor).replace(LEGAL_FORM, '');
const productOf = ({ product }: Fields): string => nameOf(product).replace(INSTALLATION, '');

const distributionOf = (item: Fields): Ecosystem | undefined =>
  ECOSYSTEMS.find(({ purl, osv = '' }) => purl.includes('/') && looseKey(osv) === looseKey(vendorOf(item)));

function derivedPurl(item: Fields): string | null {
  const name = nameOf(item.packageName);
  const types = entriesOf(item).map(({ type }) => type);
  const distribution = distributionOf(item);
  const release = productOf(item).replace(new RegExp(`^${distribution?.osv} ?`, 'i'), '');
  if (!name) return null;
  if (distribution && (types.includes('rpm') || isMainRelease(release)))
    return purlInRelease(distribution, name, release);
  const words = [...(URL.parse(oneLine(item.collectionURL))?.hostname.split('.') ?? []), ...types];
  const type = ECOSYSTEMS.find(
    ({ purl, otherNames = [] }) =>
      !purl.includes('/') && [purl, ...otherNames].some((each) => words.includes(each)),
  )?.purl;
  if (!type || (type === 'maven' && !name.includes(':'))) return null;
  return packageOnly(
    purlOf(type === 'rpm' ? (ecosystemOf(type, looseKey(vendorOf(item)))?.purl ?? type) : type, name),
  );
}

/** The item's package, unless its ecosystem could not order the versions that the record gives. */
function purlFor(item: Fields): string | null {
  const purl = packageOnly(oneLine(item.packageURL, 250)) ?? derivedPurl(item);
  const scheme = SCHEMES[schemeForPurl(purl)];
  const bounds = entriesOf(item).flatMap((entry) =>
    entry.end && !isOfCommits(entry) ? boundsOf(entry).slice(Number(startsAtFirst(entry))) : [],
  );
  return scheme.name === 'vendor' || bounds.every((bound) => bound === '*' || isBound(bound, scheme))
    ? purl
    : null;
}

/** "Acme Secure Box (SB) Software" is also "Acme Secure Box Software" and "Acme SB". */
function shortNames(name: string, vendor: string): string[] {
  const [, start = '', initials = '', rest = ''] = /^(.+) \(([A-Z]{2,6})\)(.*)$/.exec(name) ?? [];
  const isInitials = initials && start.replace(/[^A-Z]/g, '').endsWith(initials);
  return isInitials ? [start + rest, `${vendor} ${initials}`.trim()] : [];
}

/** `all` is every item of the record, and `description` its text. */
export function identityOf(item: Fields, all: Fields[], description: string): Identity {
  const [vendor, product, packageName] = [vendorOf(item), productOf(item), nameOf(item.packageName)];
  const purl = purlFor(item);
  const isOneOfMany = (): boolean =>
    all.some((other) => other.product === item.product && other.packageName !== item.packageName);
  if (
    product &&
    packageName &&
    looseKey(product) !== looseKey(packageName) &&
    (distributionOf(item) || isOneOfMany())
  )
    return { vendor, name: `${packageName} (${product})`, aliases: [], purl };

  const own = product || packageName;
  const hasVendor = !vendor || looseKey(own).includes(looseKey(vendor.split(' ')[0] ?? ''));
  const full = hasVendor || !own ? own : `${vendor} ${own}`;
  const name = GENERIC.test(own) || description.includes(full) ? full : own;
  const names = [own, full, own.replace(/ version (?=\d)/i, ' '), packageName, ...shortNames(own, vendor)];
  const suite = own
    ? new RegExp(`${escapeRegExp(own)} product of ([^().,]{3,60}) \\(`).exec(description)?.[1]
    : undefined;
  return { vendor, name, aliases: unique(names.filter((each) => each && each !== name)), purl, suite };
}

/** The first CPE that names the product itself, without a version. Records also give a platform's, or a misspelt one. */
export function cpeOf(items: Fields[], { name, aliases, vendor }: Identity): string | null {
  const keys = [name, ...aliases].map(looseKey);
  for (const cpe of items.flatMap(({ cpes }) => itemsOf(cpes))) {
    const [, part, maker = '', product = ''] =
      /^cpe:(?:2\.3:|\/)([aho]):((?:[\w.-]|\\[^\s:])+):((?:[\w.-]|\\[^\s:])+)(?::|$)/.exec(
        oneLine(cpe, 250).toLowerCase(),
      ) ?? [];
    if (part && [product, maker + product, vendor + product].some((each) => keys.includes(looseKey(each))))
      return `cpe:2.3:${part}:${maker}:${product}${':*'.repeat(8)}`;
  }
  return null;
}
