import { PackageURL } from 'packageurl-js';
import type { SchemeName } from '../versions/schemes/scheme';
import { ecosystemOf, releaseIn, type Ecosystem } from './ecosystems';

/** A package URL's parts. Names keep their letter case: `JSONStream` and `jsonstream` are two npm packages. */
export interface Purl {
  type: string;
  namespace?: string;
  name: string;
  version?: string;
  qualifiers: Record<string, string>;
  subpath?: string;
  ecosystem?: Ecosystem;
  /** The distribution's release that `distro=` names, as `12` for `bookworm`. */
  release: string | null;
}

/** Null when the text is no package URL. */
export function readPurl(text: string | null | undefined): Purl | null {
  try {
    // The library's constructor would put names in lower case, and refuse a whole purl for one odd version.
    const [typed, namespace, name, version, pairs, subpath] = PackageURL.parseString(text ?? '');
    if (!typed || !name) return null;
    const type = typed.toLowerCase();
    const ecosystem = ecosystemOf(type, namespace);
    // A query string reads "+" as a space, and a purl does not.
    const qualifiers = Object.fromEntries(
      [...new URLSearchParams(pairs)].map(([key, value]) => [key.toLowerCase(), value.replaceAll(' ', '+')]),
    );
    const release = releaseIn(qualifiers.distro ?? '', ecosystem);
    return { type, namespace, name, version, qualifiers, subpath, ecosystem, release };
  } catch {
    return null;
  }
}

export function printPurl(purl: Purl): string {
  const qualifiers = Object.keys(purl.qualifiers).length > 0 ? purl.qualifiers : undefined;
  return PackageURL.prototype.toString.call({ ...purl, qualifiers });
}

/**
 * The purl of a name as its ecosystem writes it: `purlOf('maven', 'com.acme:widget')`, or
 * `purlOf('deb/debian', 'vim', '12')`, which is `pkg:deb/debian/vim?distro=debian-12`.
 */
export function purlOf(start: string, name: string, release?: string | null): string {
  const path = name.split(start === 'maven' ? ':' : '/').map(encodeURIComponent);
  return `pkg:${start}/${path.join('/')}${release ? `?distro=${start.replace(/.*\//, '')}-${release}` : ''}`;
}

/** What a package's own users call it: `@types/node`, `com.acme:widget`, or `vim` in a distribution. */
export function packageName({ type, namespace, name, ecosystem }: Purl): string {
  const isDistribution = ['deb', 'rpm', 'apk'].includes(type);
  const whole = namespace && !isDistribution ? `${namespace}${type === 'maven' ? ':' : '/'}${name}` : name;
  const spelled = type === 'pypi' ? whole.replace(/[-_.]+/g, '-') : whole;
  return ecosystem?.isLowerCase ? spelled.toLowerCase() : spelled;
}

/** The same for every spelling, version and release of one package. */
export function packageKey(purl: Purl): string {
  const start = purl.ecosystem?.purl.includes('/')
    ? purl.ecosystem.purl
    : `${purl.type}/${purl.namespace ?? ''}`;
  return `${start} ${packageName(purl)}`.toLowerCase();
}

/** The scheme that orders a product's versions. */
export function schemeForPurl(purl: string | null | undefined): SchemeName {
  return readPurl(purl)?.ecosystem?.scheme ?? 'vendor';
}
