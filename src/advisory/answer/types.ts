import type { Advice } from '../../versions/facts';
import type { Vulnerability } from '../model';
import type { Scheme, SchemeName } from '../../versions/schemes/scheme';

/** The schemes that have been loaded. The vendor scheme is always at hand. */
export type Schemes = Partial<Record<SchemeName, Scheme>>;

export type SafeReason = 'has-fix' | 'past-range' | 'stated-unaffected' | 'product-unaffected';

export type DoubtReason =
  | 'withdrawn'
  | 'not-listed'
  | 'unread-row'
  | 'not-a-version'
  | 'incomplete-version'
  | 'depends-on-build'
  | 'distribution-build'
  | 'unfamiliar-build'
  | 'prerelease'
  | 'maybe-decimal'
  | 'other-product'
  | 'strange-words'
  | 'other-numbering'
  | 'other-line'
  | 'unlisted-line'
  | 'older-than-listed'
  | 'before-fix'
  | 'no-fix-named'
  | 'not-stated'
  | 'only-on-condition'
  | 'several-readings'
  | 'depends-on-release';

export type Reason = 'in-range' | SafeReason | DoubtReason;

/** The answer for one flaw in one product. `sentences.ts` puts it into words. */
export interface Verdict {
  kind: 'affected' | 'not-affected' | 'unknown';
  reason: Reason;
  /** What the reason is about: a sample version, the writer's words or another product. */
  subject?: string;
  /** A fixed version that the writer names. */
  moveTo?: string;
  advice?: Advice;
  /** The product is affected only when one of these holds. */
  conditions?: string[];
  /** The product and version that were judged, as in "ER8411, 1.2.0 Build 20231214". */
  readAs?: string;
}

/** An article's whole answer for one product: its worst verdict, with a `moveTo` that leaves every flaw. */
export interface Answer extends Verdict {
  /** Each flaw that has a row for the product. Empty in an article with no `advisory` block. */
  flaws: { flaw: Vulnerability; verdict: Verdict }[];
}
