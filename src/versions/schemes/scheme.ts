/** The ecosystems whose own tools settle the order of versions. Every other product is in the vendor scheme. */
export type EcosystemScheme = 'semver' | 'pep440' | 'maven' | 'debian' | 'rpm' | 'cpan';
export type SchemeName = EcosystemScheme | 'vendor';

export interface Bound {
  version: string;
  inclusive: boolean;
}

/** An unbroken run of versions. A missing bound is open, and one version alone is both bounds. */
export interface Range {
  lower?: Bound;
  upper?: Bound;
}

export interface Scheme {
  name: EcosystemScheme;
  isValid(version: string): boolean;
  /** Negative when `a` is older, zero when the two are the same version, and null when they cannot be ordered. */
  compare(a: string, b: string): number | null;
  /** The version without its build's label, where a bound that has no label stands for every build. */
  withoutBuild?(version: string): string;
  /**
   * Reads a range in the ecosystem's own spelling, or gives null. A version is in the range when any of the runs
   * holds it. Package managers skip pre-releases when they install, but a flaw does not, so these are inside.
   */
  parseRange?(text: string): Range[] | null;
}
