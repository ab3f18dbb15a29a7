import { packageKey, packageName, type Purl } from '../../advisory/purl';
import type { Subject } from './subjects';
import { keyOf } from './words';

interface Cpe {
  vendor: string;
  product: string;
  /** With its update, as in 9.8p1. Empty where the CPE gives none. */
  version: string;
}

export function readCpe(text: string | null): Cpe | null {
  const fields = /^cpe:(?:2\.3:|\/)[aho]:(.+)/i.exec(text ?? '')?.[1]?.split(/(?<!\\):/) ?? [];
  const [vendor = '', product, version = '', update = ''] = fields.map((field) =>
    /^[*-]$/.test(field) ? '' : field.replaceAll('\\', '').replace(/%2b/gi, '+'),
  );
  if (!product) return null;
  const joint = /^p\d|^$/.test(update) ? '' : '-';
  return { vendor, product, version: version && version + joint + update };
}

export const cpeKey = ({ vendor, product }: Cpe): string => `cpe ${keyOf(vendor)} ${keyOf(product)}`;

/** The purl's own package, and the others that it stands for: its source package, or Go's other spellings. */
export function packagesIn(purl: Purl): Purl[] {
  const { type, name, subpath = '', qualifiers } = purl;
  // Written as `openssl`, `openssl@3.0.11-1` or `openssl-3.0.7-24.el9.src.rpm`.
  const source = qualifiers.upstream?.replace(/[@ ].*|-[^-]+-[^-]+\.src\.rpm$/, '');
  if (source) return [purl, { ...purl, name: source }];
  if (type !== 'golang') return [purl];
  const [major] = /^v\d+\b/.exec(subpath) ?? [];
  if (major) return [{ ...purl, namespace: packageName(purl), name: major }];
  const isStandard = !purl.namespace && /^std(?:lib)?$/.test(name);
  return isStandard ? ['std', 'stdlib'].map((each) => ({ ...purl, name: each })) : [purl];
}

/** What people call a package, the shortest name last. In npm and Go the namespace stays: `@types/lodash` is not `lodash`. */
export function namesOfPackage(purl: Purl): string[] {
  return [packageName(purl), ...(['npm', 'golang', 'composer'].includes(purl.type) ? [] : [purl.name])];
}

/** RPM's purls keep the epoch apart from the version, and Go writes its own as `go1.22.3`. */
export function versionIn({ qualifiers: { epoch } }: Purl, version: string): string {
  return epoch && version && !version.includes(':')
    ? `${epoch}:${version}`
    : version.replace(/^go(?=\d)/, '');
}

/** The keys that lead to a subject without its name. */
export function identifiersOf({ purl, product }: Subject): string[] {
  const cpe = readCpe(product.cpe);
  return [...(purl ? [packageKey(purl)] : []), ...(cpe ? [cpeKey(cpe)] : [])];
}

/** These install a product, and have version numbers of their own. */
export const isInstaller = ({ type }: Purl): boolean =>
  ['helm', 'terraform', 'ansible', 'puppet', 'chef', 'githubactions'].includes(type);

/** Whether an item's purl shows that it only shares the subject's name. A generic purl says no more than a name. */
export function isOtherPackage(purl: Purl, { purl: own }: Subject): boolean {
  if (!own || own.type === 'generic') return isInstaller(purl);
  return purl.type !== 'generic' && !packagesIn(purl).map(packageKey).includes(packageKey(own));
}

/** The same for a CPE. Vendors are renamed, so `nginx:nginx` is still F5's nginx, but `gnu:nginx` is not. */
export function isOtherProduct(cpe: Cpe, { product, vendor }: Subject): boolean {
  if (!product.cpe && !product.purl && !product.vendor) return false;
  const own = readCpe(product.cpe);
  const known = [product.name, ...product.aliases, vendor, product.purl, own?.vendor, own?.product]
    .map((text) => keyOf(text ?? ''))
    .filter(Boolean);
  const isKnown = (text: string): boolean =>
    known.some((key) => key.includes(keyOf(text)) || keyOf(text).includes(key));
  return !isKnown(cpe.vendor) || !isKnown(cpe.product);
}
