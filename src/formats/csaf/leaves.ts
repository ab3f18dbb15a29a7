import { uniqBy } from 'es-toolkit';
import { statementsAbout } from '../../advisory/flaws';
import { productsWithoutRows, vendorOf } from '../../advisory/mentions';
import type { AdvisoryArticle, Product, Vulnerability } from '../../advisory/model';
import { groupByName } from '../../advisory/products';
import { byPackage } from '../../advisory/resolve';
import { versionsOf, type Versions } from './versions';

/** A leaf of the product tree, as one flaw sees it. */
export interface Leaf extends Versions {
  vendor: string;
  product: Pick<Product, 'name' | 'purl' | 'cpe'>;
}

export type NumberedLeaf = Leaf & { id: string };

export function leafName({ product, branch, words, condition }: Leaf): string {
  const versions = branch ? branch.name : `(${words})`;
  return `${product.name} ${versions}${condition ? ` (when ${condition})` : ''}`;
}

export const leafKey = (leaf: Leaf): string => `${leaf.vendor}\n${leaf.product.purl}\n${leafName(leaf)}`;

/** A flaw's own products. CSAF demands at least one, so without rows the block's products or its vendor stand in. */
export function leavesOf(flaw: Vulnerability, article: AdvisoryArticle): Leaf[] {
  const vendor = vendorOf(flaw, article.advisory) ?? 'Vendor not stated';
  const statements = statementsAbout(flaw, article.affected);
  if (statements.length === 0) {
    const named = productsWithoutRows(flaw, article);
    const products = named.length > 0 ? named : [{ name: 'Product not stated', purl: null, cpe: null }];
    return distinct(
      products.map((product) => ({
        vendor,
        product,
        status: 'known_affected',
        words: 'versions not stated',
      })),
    );
  }
  const products = groupByName(statements, ({ product }) => product.name);
  return products.flatMap(byPackage).flatMap((rows) => {
    const [{ product }] = rows;
    return distinct(versionsOf(rows).map((each) => ({ ...each, vendor: product.vendor ?? vendor, product })));
  });
}

/** CSAF gives a product one status. The affected ones come first, so they are the ones kept. */
function distinct(leaves: Leaf[]): Leaf[] {
  return uniqBy(leaves, leafKey);
}
