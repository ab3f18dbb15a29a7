import { groupsOf } from '../text/groups-of';
import { plainHyphens } from '../text/plain-hyphens';
import type { Product, Statement } from './model';

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Orders names as a reader would: ER605 before ER7206, and letter case aside. */
export function compareNames(a: string, b: string): number {
  return collator.compare(a, b);
}

/** Names that differ only in letter case, spacing or the kind of dash are one. */
export function nameKey(name: string): string {
  return plainHyphens(name.normalize('NFKC')).trim().replace(/\s+/g, ' ').toLowerCase();
}

/** Whether a name, in any letter case or spacing, is the product's or one of its aliases. */
export function isCalled({ name, aliases }: Pick<Product, 'name' | 'aliases'>, called: string): boolean {
  if (name === called) return true;
  const key = nameKey(called);
  return [name, ...aliases].some((each) => nameKey(each) === key);
}

/** The products that statements are about, once each. */
export function productsIn(statements: Pick<Statement, 'product'>[]): Product[] {
  return [...new Map(statements.map(({ product }) => [nameKey(product.name), product])).values()];
}

export function statementsFor<Row extends Pick<Statement, 'product'>>(
  name: string,
  statements: Row[],
): Row[] {
  return statements.filter(({ product }) => isCalled(product, name));
}

/** Groups by a name as `nameKey` reads it, in the order in which the names first come. */
export function groupByName<Item>(items: Item[], nameOf: (item: Item) => string): [Item, ...Item[]][] {
  return groupsOf(items, (item) => nameKey(nameOf(item)));
}
