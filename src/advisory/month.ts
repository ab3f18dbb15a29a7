import type { Findings } from './model';

/** So few flaws, or fewer, are easier to read in full than to search. */
const FEW_FLAWS = 6;

/** A vendor's whole month: many flaws, whose rows name the updates that fix them. Its page is laid out for looking things up. */
export function isMonthOfUpdates({ advisory, affected }: Findings): boolean {
  if (!advisory || advisory.withdrawn) return false;
  return advisory.vulnerabilities.length > FEW_FLAWS && affected.some(({ update }) => update);
}
