import type { AffectedRow } from './types';

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Orders names as a reader would: ER605 before ER7206, and letter case aside. */
export function compareNames(a: string, b: string): number {
  return collator.compare(a, b);
}

const keyOf = (device: string): string => device.trim().replace(/\s+/g, ' ').toLowerCase();

/** The products that rows name, once each. Names that differ only in case or spacing are one. */
export function productsOf(rows: AffectedRow[]): string[] {
  return [...new Map(rows.map(({ device }) => [keyOf(device), device])).values()];
}

export function rowsFor(product: string, rows: AffectedRow[]): AffectedRow[] {
  return rows.filter(({ device }) => keyOf(device) === keyOf(product));
}
