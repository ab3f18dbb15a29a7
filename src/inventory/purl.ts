import { PackageURL } from 'packageurl-js';
import { parsedOnce } from '../versions/schemes/order';

export interface Purl {
  type: string;
  /** The same for every spelling and version of one package. */
  key: string;
  /** What the package's own users call it. */
  names: string[];
  version: string;
  /** RPM's purls keep it apart from the version. */
  epoch: string | null;
}

/** Here the namespace is part of the name: `@types/lodash` is not `lodash`. */
const NAMED_WITH_NAMESPACE = ['npm', 'golang', 'composer'];

export const looksLikePurl = (text: string): boolean => /^pkg:/i.test(text);

function parse(text: string): Purl | null {
  try {
    // The library's constructor would also refuse a whole purl for one odd version.
    const [rawType, namespace, rawName, version = '', qualifiers] = PackageURL.parseString(text);
    if (!rawType || !rawName) return null;
    const type = rawType.toLowerCase();
    const name = type === 'pypi' ? rawName.replace(/[-_.]+/g, '-') : rawName;
    const path = namespace ? `${namespace}/${name}` : name;
    const names = NAMED_WITH_NAMESPACE.includes(type) ? [path] : [rawName];
    if (type === 'maven' && namespace) names.push(`${namespace}:${name}`);
    const epoch = new URLSearchParams(qualifiers).get('epoch');
    return { type, key: `${type}/${path}`.toLowerCase(), names, version, epoch };
  } catch {
    return null;
  }
}

/** Null when the text is no purl. Reading an inventory and scanning it both ask. */
export const describePurl = parsedOnce(parse);

/** The purl of a package that a lock file or a list of requirements names. */
export function purlOf(type: 'npm' | 'pypi', name: string): string {
  return `pkg:${type}/${name.replace(/[%@?#]/g, encodeURIComponent)}`;
}
