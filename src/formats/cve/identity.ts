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
  /^(?:[A-Z]{2,4}(?: .*)?|(?:[Gg]ateway|[Ss]erver|[Mm]anager|[Cc]lient|[Aa]gent|[Cc]onsole|[Pp]ortal|[Rr]outer|[Ff]irewall|[Ff]irmware|[Cc]ore|[Pp]latform|[Dd]esktop|[Ee]nterprise|[Ff]ramework)s?)$/;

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

const initialsOf = (words: string): string => words.replace(/\B\w|\W/g, '');

/** "Secure Box (SB) Software" and "SB (Secure Box)" also go by each of their two names alone. */
function namesInBrackets(name: string, vendor: string): string[] {
  const [, start = '', inner = '', rest = ''] = /^(.+) \((.{2,})\)(.*)$/.exec(name) ?? [];
  if (inner && initialsOf(start).endsWith(inner)) return [start + rest, `${vendor} ${inner}`.trim()];
  return inner && initialsOf(inner) === start
    ? [inner, `${vendor} ${inner}`.trim(), `${vendor} ${start}`.trim()]
    : [];
}

/** What the description writes out where the product is only initials: "Acme Secure Box" for ASB. */
function writtenOut(name: string, description: string): string | undefined {
  if (!/^[A-Z]{2,5}$/.test(name)) return undefined;
  return new RegExp(`\\b${[...name].map((letter) => `${letter}[a-z]+`).join(' ')}\\b`).exec(description)?.[0];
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

  const long = writtenOut(product, description);
  const own = long ?? (product || packageName);
  const hasVendor = !vendor || looseKey(own).includes(looseKey(vendor.split(' ')[0] ?? ''));
  const full = hasVendor || !own ? own : `${vendor} ${own}`;
  const name = GENERIC.test(own) || description.includes(full) ? full : own;
  const names = [
    own,
    full,
    own.replace(/ version (?=\d)/i, ' '),
    packageName,
    ...namesInBrackets(own, vendor),
  ];
  if (long) names.push(product, `${vendor} ${product}`.trim());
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
