import type { Range } from './schemes/scheme';

/** What a `fixed` cell says in words. A `patch` is a vendor's fix that leaves the version number as it was. */
export interface Advice {
  kind: 'vendor-fix' | 'patch' | 'no-fix-planned' | 'none-available' | 'workaround' | 'other';
  text: string;
}

/** The version cells of an `affected` row, as the writer typed them. A cell that was left out is empty. */
export interface VersionCells {
  affected: string;
  fixed: string;
  unaffected: string;
}

/** What those cells mean. Later code quotes the cells, and never reads them again. */
export interface VersionFacts {
  /** `not-affected` is `affected: none`. `unread` is text that was not understood, or a range that runs backwards. */
  status: 'affected' | 'not-affected' | 'unread';
  /** The unread text says that nobody knows yet, as "Under investigation" does. */
  isUndecided?: true;
  /** The affected versions. A range stops at its fix, and is split around a fix for an older line. */
  ranges: Range[];
  unaffectedRanges: Range[];
  /** Versions in neither list. When the writer does not say, those that follow a fix are not affected. */
  otherVersions: 'affected' | 'unaffected' | 'unknown' | null;
  /** The fixed versions that the writer names, oldest first. */
  fixes: string[];
  advice: Advice | null;
}
