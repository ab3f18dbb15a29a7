import { statementsAbout } from './flaws';
import type { Advisory, Findings, Product, Vulnerability } from './model';
import { groupByName, nameKey } from './products';

/** A product that an advisory names for one flaw. */
interface Mention {
  product: Product;
  isAffected: boolean;
}

export function vendorOf(flaw: Vulnerability, advisory: Advisory): string | null {
  return flaw.vendor ?? advisory.vendor;
}

/** The block's own `products` that have no row, such as a family's name. In a round-up they belong to no one flaw. */
export function productsWithoutRows(flaw: Vulnerability, { advisory, affected }: Findings): Product[] {
  if (!advisory || vendorOf(flaw, advisory) !== advisory.vendor) return [];
  const isRoundUp = affected.some(({ flaws }) => flaws.length > 0);
  if (isRoundUp && statementsAbout(flaw, affected).length > 0) return [];
  const withRows = new Set(
    affected.flatMap(({ product }) => [product.name, ...product.aliases]).map(nameKey),
  );
  return advisory.products
    .filter((name) => !withRows.has(nameKey(name)))
    .map((name) => ({ name, vendor: advisory.vendor, aliases: [], purl: null, cpe: null, hint: null }));
}

/** Each product that is named for a flaw, once. A withdrawn advisory calls none affected. */
export function mentionsOf(flaw: Vulnerability, findings: Findings & { advisory: Advisory }): Mention[] {
  const { advisory, affected } = findings;
  const mentions = [
    ...productsWithoutRows(flaw, findings).map((product) => ({ product, isAffected: true })),
    ...statementsAbout(flaw, affected).map(({ product, status }) => ({
      product: { ...product, vendor: product.vendor ?? vendorOf(flaw, advisory) },
      isAffected: status !== 'not-affected',
    })),
  ];
  return groupByName(mentions, ({ product }) => product.name).map((same) => ({
    product: same[0].product,
    isAffected: !advisory.withdrawn && same.some(({ isAffected }) => isAffected),
  }));
}
