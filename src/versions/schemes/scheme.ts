/** The ecosystems whose own tools settle the order of versions, and `vendor` for every other product. */
export type SchemeName = 'semver' | 'pep440' | 'maven' | 'debian' | 'rpm' | 'cpan' | 'vendor';

/**
 * One end of a range. It stands for its version's builds too, so `<= 2.1` holds 2.1+cpu. A version that ends in `.*`
 * stands for a whole release line: `2.*` is the line's start as a lower bound, and its end as an upper one.
 */
export interface Bound {
  version: string;
  inclusive: boolean;
  /** It stands for this version alone, so that 1.0.2a is "after 1.0.2". */
  isExact?: true;
  /** The writer did not type it: `^6.0.0` ends before 7.0.0, which does not say that 7.0.0 is unaffected. */
  isImplied?: true;
}

/** An unbroken stretch of versions. A missing bound is open, and one version alone is both bounds. */
export interface Range {
  lower?: Bound;
  upper?: Bound;
}

/** One thing that a reader's text could mean. */
export interface Reading {
  version: string;
  /** Where the version is cut short, all that it could be: `12` is any 12.x.y. */
  range?: Range;
  /** Why it cannot be called unaffected, wherever it lies. */
  doubt?:
    | 'distribution-build'
    | 'incomplete-version'
    | 'other-numbering'
    | 'prerelease'
    | 'unfamiliar-build'
    | 'strange-words';
  /** The word that the doubt is about. */
  word?: string;
  /** The doubt is so great that it cannot be called affected either. */
  isForeign?: boolean;
}

/** A way to number versions. Only the first four members are required. */
export interface Scheme {
  name: SchemeName;
  isValid(version: string): boolean;
  /** Negative when `a` is older, zero when the two are the same version, and null when they cannot be ordered. */
  compare(a: string, b: string): number | null;
  /** The first version of a line such as `2.4`, ahead of its pre-releases. For formats that have no wildcard. */
  firstOfLine(line: string): string;
  /** Whether a version is a bound with a label added: 2.1-3.el9 is a build of 2.1. */
  isBuildOf?(version: string, bound: string): boolean;
  /** The first version after this one and its builds, where that has a spelling. */
  successor?(version: string): string | undefined;
  /**
   * Reads a range in the ecosystem's own spelling, or gives null. A version is in the range when any of the parts
   * holds it. Package managers skip pre-releases when they install, but a flaw does not, so these are inside.
   */
  parseRange?(text: string): Range[] | null;
  /** What else a writer may have meant by a range: "through 3.2" may well hold 3.2.1. */
  mayAlsoMean?(range: Range): Range | undefined;
  /** What a fix's numbering says of later versions. See `vendor/fixes.ts`. */
  reachOf?(fix: string): { patches: Range; line: number[]; isOnlyLine: boolean };
  /** Replaces the usual way to read a reader's text, which is in `readings.ts`. */
  readings?(text: string, named: string[], productNames: string[]): Reading[];
}
