import type { SchemeName } from '../model';
import type { Bound, Scheme } from '../versions/schemes/scheme';

/** OSV's ranges include their start. Only semver has a next version to start from. */
export function firstVersion(lower: Bound | undefined, name: SchemeName): string | undefined {
  if (!lower || lower.inclusive) return lower?.version ?? '0';
  if (name !== 'semver') return undefined;
  const version = lower.version.replace(/\+.*/, '');
  return version.includes('-')
    ? `${version}.0`
    : version.replace(/\d+$/, (patch) => `${BigInt(patch) + 1n}-0`);
}

const HIGH = '99999999';

/** A suffix that sorts after every real pre-release of a version, and before the version itself. */
const LAST_PRERELEASE = {
  semver: '-zzzzzzzz',
  pep440: `rc${HIGH}`,
  maven: `-snapshot-${HIGH}`,
  debian: '~zzzzzzzz',
  rpm: `~${HIGH}`,
  vendor: '',
} satisfies Record<SchemeName, string>;

/** The top of the line before the one that starts at `version`: 6.99999999.99999999 for 7.0.0-0. */
function endOfPreviousLine(version: string): string {
  const [, head = '', last] = /^((?:\d+\.)*?)([1-9]\d*)(?:\.0)*(?:-0|\.dev0)?$/.exec(version) ?? [];
  if (!last) return '';
  const numbers = `${head}${BigInt(last) - 1n}`.split('.');
  return [...numbers, HIGH, HIGH].slice(0, Math.max(3, numbers.length)).join('.');
}

/**
 * The last version before `version`, real or not, for a range that stops where there is no fix. `fixed` would
 * tell a scanner's user to move there, and osv-scanner ignores `limit`, so it would accuse every later version.
 */
export function justBefore(version: string, name: SchemeName, scheme: Scheme): string | undefined {
  return [version + LAST_PRERELEASE[name], endOfPreviousLine(version)].find(
    (candidate) => scheme.isValid(candidate) && (scheme.compare(candidate, version) ?? 0) < 0,
  );
}
