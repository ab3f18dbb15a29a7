import { ADVISORIES_ROUTE, PRODUCTS_ROUTE, productRoute } from '../../advisory/links';
import { FLAWS_PER_PAGE, pageRoute, type FlawRow } from '../../advisory/listing';
import type { Product } from '../../advisory/model';
import { compareNames, groupByName, nameKey } from '../../advisory/products';
import type { Outline } from '../../pipeline/document';
import { advisoryArticles } from '../advisories/articles';
import { flawRows } from '../advisories/flaw-rows';
import { followedProducts } from '../advisories/products';
import { osvEcosystems } from '../outputs/feeds/osv';
import type { PlannedPage } from './planned-page';

/** One page of a list of flaws. It carries only its own rows, so its weight does not grow with the site. */
export type BuiltList = {
  listRoute: string;
  page: number;
  rows: FlawRow[];
  total: number;
  /** Whether any page of the list has a flaw that the firm found. */
  hasOwnFindings: boolean;
};

export type ProductContext = {
  list: BuiltList;
  product: Product;
  slug: string;
  hasRows: boolean;
  /** The latest advisories that name the product and do not call it affected. */
  unaffectedIn: { route: string; title: string; isWithdrawn: boolean }[];
};

export type ProductsContext = {
  vendors: { name: string; products: { name: string; slug: string; flaws: number }[] }[];
};

function listPages(listRoute: string, rows: FlawRow[]): BuiltList[] {
  const hasOwnFindings = rows.some(({ foundByUs }) => foundByUs);
  return Array.from({ length: Math.max(1, Math.ceil(rows.length / FLAWS_PER_PAGE)) }, (_, index) => ({
    listRoute,
    page: index + 1,
    rows: rows.slice(index * FLAWS_PER_PAGE, (index + 1) * FLAWS_PER_PAGE),
    total: rows.length,
    hasOwnFindings,
  }));
}

const routeOf = ({ listRoute, page }: BuiltList): string => pageRoute(listRoute, page);
const byName = (a: { name: string }, b: { name: string }): number => compareNames(a.name, b.name);

/** The pages of the advisory list, the list of products, and each product's own pages. */
export function planAdvisoryPages(documents: Outline[]): PlannedPage[] {
  const advisories = advisoryArticles(documents);
  const rows = flawRows(advisories);
  const mentions = rows.flatMap((row) => row.products.map((name) => ({ name, row })));
  const rowsOfProducts = new Map(
    groupByName(mentions, ({ name }) => name).map((own) => [nameKey(own[0].name), own.map(({ row }) => row)]),
  );
  const products = followedProducts(advisories).map((followed) => ({
    ...followed,
    rows: rowsOfProducts.get(nameKey(followed.product.name)) ?? [],
  }));

  const productPages = products.flatMap(({ product, slug, articles, rows }) => {
    const hasRows = articles.some(({ affected, advisory }) => affected.length > 0 && !advisory.withdrawn);
    const unaffectedIn = articles
      .filter(({ advisory }) => advisory.vulnerabilities.length === 0)
      .slice(0, FLAWS_PER_PAGE)
      .map(({ route, title, advisory }) => ({ route, title, isWithdrawn: advisory.withdrawn !== null }));
    return listPages(productRoute(slug), rows).map((list): PlannedPage => {
      const context: ProductContext = { list, product, slug, hasRows, unaffectedIn };
      return { route: routeOf(list), template: 'product', context };
    });
  });

  const vendors = groupByName(products, ({ product }) => product.vendor ?? '').map((own) => ({
    name: own[0].product.vendor ?? 'Other products',
    products: own
      .map(({ product, slug, rows }) => ({ name: product.name, slug, flaws: rows.length }))
      .sort(byName),
  }));
  const ecosystems = osvEcosystems(advisories);
  const productsContext: ProductsContext = { vendors: vendors.sort(byName) };

  return [
    ...listPages(ADVISORIES_ROUTE, rows).map((list): PlannedPage => ({
      route: routeOf(list),
      template: 'advisories',
      context: { list, ecosystems },
    })),
    { route: PRODUCTS_ROUTE, template: 'products', context: productsContext },
    ...productPages,
  ];
}
