import type { EcosystemScheme } from './scheme';

const BY_PURL_TYPE = new Map<string, EcosystemScheme>([
  ['npm', 'semver'],
  ['cargo', 'semver'],
  ['golang', 'semver'],
  ['pypi', 'pep440'],
  ['maven', 'maven'],
  ['deb', 'debian'],
  ['rpm', 'rpm'],
]);

/** The scheme that a purl's type picks. Undefined means the vendor scheme. */
export function schemeForPurl(purl: string | null | undefined): EcosystemScheme | undefined {
  return BY_PURL_TYPE.get(/^pkg:\/*([^/]+)\//i.exec(purl ?? '')?.[1]?.toLowerCase() ?? '');
}
