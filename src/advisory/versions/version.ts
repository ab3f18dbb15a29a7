/**
 * What follows a version's numbers. A `patch` (`+security-01`) comes after the bare version and a
 * `prerelease` before it; a `build` is one of several that share it; of any `other`, nothing is known.
 */
export type SuffixKind = 'none' | 'patch' | 'prerelease' | 'build' | 'other';

export interface Version {
  text: string;
  release: number[];
  kind: SuffixKind;
  /** The suffix's words and numbers: `Build 7 Rel.2` is build, 7, rel, 2. */
  suffix: (string | number)[];
}

const PRERELEASE = 'alpha|beta|rc|preview|pre|dev|snapshot|nightly|canary';
const NAMED_PART = `(?:build|rel|update|patch|hotfix|sp|${PRERELEASE})(?:[. ]{0,2}\\d+)?`;
const VERSION = new RegExp(
  `^(?:version |v\\.? ?)?(\\d+(?:\\.\\d+)*)((?:[-+_~.]?[a-z]|[-+]\\d)[-+.\\w]*)?((?: ${NAMED_PART})*)$`,
);
const MAX_LENGTH = 80;

function kindOf(suffix: string): SuffixKind {
  if (suffix === '') return 'none';
  if (new RegExp(`(?:^|[^a-z])(?:${PRERELEASE})(?![a-z])`).test(suffix)) return 'prerelease';
  if (suffix.startsWith('+')) return 'patch';
  return /^.?build ?\d/.test(suffix) ? 'build' : 'other';
}

/** Evens out what copying and pasting brings along: full-width digits, odd spaces and dashes. */
export function tidy(text: string): string {
  return text.normalize('NFKC').replace(/[‐‑−]/g, '-').replace(/\s+/g, ' ').trim();
}

/** Reads one version, or gives null for anything else. */
export function parseVersion(typed: string): Version | null {
  const text = tidy(typed);
  // A number of 16 digits or more would be rounded, and two different ones could then compare as equal.
  if (text.length > MAX_LENGTH || /\d{16}/.test(text)) return null;
  const [, numbers, attached = '', named = ''] = VERSION.exec(text.toLowerCase()) ?? [];
  // `12.x` and `1.0-1.4` are ranges.
  if (!numbers || /^\.x|^-v?\d+\./.test(attached)) return null;
  const suffix = attached + named;
  return {
    text,
    release: numbers.split('.').map(Number),
    kind: kindOf(suffix),
    suffix: (suffix.match(/[a-z]+|\d+/g) ?? []).map((token) => (/\d/.test(token) ? Number(token) : token)),
  };
}

/** A version above every other that starts with the same numbers: the top of `12.x`. */
export function endOfLine(version: Version): Version {
  return { ...version, release: [...version.release, Infinity] };
}

/** The release line that a version belongs to: 11.6 for 11.6.1. */
export function lineOf({ release }: Version): number[] {
  return release.slice(0, Math.max(1, release.length - 1));
}

export function isOnLine({ release }: Version, line: number[]): boolean {
  return line.every((part, index) => (release[index] ?? 0) === part);
}
