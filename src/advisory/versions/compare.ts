import type { Version } from './version';

/** Null means that the two versions do not say which came first. */
export type Order = -1 | 0 | 1 | null;

function compareSuffixes(a: Version, b: Version): Order {
  if ((a.kind === 'prerelease') !== (b.kind === 'prerelease')) return a.kind === 'prerelease' ? -1 : 1;
  if (a.kind === 'none' && b.kind === 'patch') return -1;
  if (a.kind === 'patch' && b.kind === 'none') return 1;
  for (let index = 0; index < Math.max(a.suffix.length, b.suffix.length); index++) {
    const [left, right] = [a.suffix[index], b.suffix[index]];
    if (left === right) continue;
    if (typeof left !== 'number' || typeof right !== 'number') return null;
    return left < right ? -1 : 1;
  }
  return 0;
}

/** Orders two versions. Unlike SemVer, it reads what follows a `+`, because vendors ship fixes there. */
export function compareVersions(a: Version, b: Version): Order {
  for (let index = 0; index < Math.max(a.release.length, b.release.length); index++) {
    const [left, right] = [a.release[index] ?? 0, b.release[index] ?? 0];
    if (left === right) continue;
    // `1.3.3.20250101` may be another spelling of `1.3.3 Build 20250101`.
    const mayBeBuild = [a, b].some(
      ({ release, kind }) => index >= release.length && kind !== 'none' && kind !== 'prerelease',
    );
    if (mayBeBuild && Number.isFinite(left + right)) return null;
    return left < right ? -1 : 1;
  }
  return compareSuffixes(a, b);
}

/** As `compareVersions`, but a bound that names no build stands for every build of its release. */
export function compareToBound(version: Version, bound: Version): Order {
  const isBuildOfBound = bound.kind === 'none' && (version.kind === 'build' || version.kind === 'patch');
  return compareVersions(isBuildOfBound ? { ...version, kind: 'none', suffix: [] } : version, bound);
}
