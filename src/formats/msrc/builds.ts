/** Decides which of Microsoft's fixed builds can be trusted. A wrong one would call an unpatched machine unaffected. */
import { countBy, maxBy } from 'es-toolkit';
import { compareNames } from '../../advisory/products';
import type { Remedy } from './document';
import { isWindows, WINDOWS_LINES, type Release } from './releases';

export interface Fix {
  /** Null when no build can be trusted. */
  build: string | null;
  /** Hotpatches with a lower number than `build`. */
  hotpatches: string[];
  /** The updates that the fix comes in. */
  remedies: Remedy[];
  /** What the writer should know about it. */
  doubt?: keyof typeof DOUBTS;
}

export const DOUBTS = {
  missing:
    'Microsoft gives no build that a version can be compared with, so the checker answers “Cannot tell”.',
  hosted:
    'Microsoft’s build is that of a file or of Windows, not the version that this product shows, so the checker answers “Cannot tell”.',
  foreign:
    'Microsoft gives the build of another release for some flaws, so the checker answers “Cannot tell” for those.',
  replaced:
    'Microsoft gives the build of another release for some flaws. They have the build of a later update that includes theirs.',
};

/** `15.02.1748.039` is 15.2.1748.39. An address is no build, and `1.000` is what Microsoft writes for none. */
function plainBuild({ build }: Remedy): string | null {
  const isBuild = /^\d{1,9}(?:\.\d{1,9}){1,4}$/.test(build) && !/^[01]\.0+$/.test(build);
  return isBuild ? build.split('.').map(Number).join('.') : null;
}

const startOf = (build: string, parts: number): string => build.split('.').slice(0, parts).join('.');

/** The release line in a name, as the 17.10 of "Visual Studio 2022 version 17.10". */
export const lineInName = (name: string): string | undefined =>
  isWindows(name) ? undefined : /(?<= )\d+\.\d+(?= |$)/.exec(name)?.[0];

/** What every build of the release starts with. For a Windows release that is not in our table, what most of them do. */
function lineOf({ name }: Release, remedies: Remedy[]): string | undefined {
  if (!isWindows(name)) return lineInName(name);
  const counts = countBy(
    remedies.flatMap((remedy) => plainBuild(remedy) ?? []),
    (build) => startOf(build, 3),
  );
  return WINDOWS_LINES.get(name) ?? maxBy(Object.keys(counts), (line) => counts[line] ?? 0);
}

/** Gives a function from one flaw's remedies to its fix. `all` holds the release's remedies for the whole month. */
export function fixReader(release: Release, all: Remedy[]): (remedies: Remedy[]) => Fix {
  const line = lineOf(release, all);
  const isOwn = (build: string): boolean =>
    !line || (build.startsWith(`${line}.`) && (!isWindows(release.name) || build.split('.').length === 4));
  const buildsOf = (remedies: Remedy[]): string[] =>
    [...new Set(remedies.flatMap((remedy) => plainBuild(remedy) ?? []))].sort(compareNames);

  return (remedies) => {
    const none = { build: null, hotpatches: [], remedies };
    if (release.host) return { ...none, doubt: 'hosted' };
    // A hotpatch is numbered apart, so an ordinary build with a higher number may still lack the fix.
    const ordinary = remedies.filter(({ isHotpatch }) => !isHotpatch);
    const given = buildsOf(ordinary);
    // Where architectures or packages differ, only the highest build has the fix in all of them.
    const build = given.filter(isOwn).at(-1);
    if (given.length === 0) return { ...none, doubt: 'missing' };
    if (build && given.every((each) => isOwn(each) && startOf(each, 2) === startOf(build, 2))) {
      const hotpatches = buildsOf(remedies.filter(({ isHotpatch }) => isHotpatch));
      return {
        build,
        remedies: ordinary,
        hotpatches: hotpatches.filter((each) => isOwn(each) && compareNames(each, build) < 0),
      };
    }
    const later = all.filter(
      (remedy) =>
        !remedy.isHotpatch &&
        isOwn(plainBuild(remedy) ?? '') &&
        ordinary.every(({ kb }) => remedy.replaces.includes(kb)),
    );
    const laterBuild = line && buildsOf(later).at(-1);
    return laterBuild
      ? { build: laterBuild, hotpatches: [], remedies: later, doubt: 'replaced' }
      : { ...none, doubt: 'foreign' };
  };
}
