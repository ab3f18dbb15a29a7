import { productsWithoutRows } from '../advisory/mentions';
import { nameKey, productsIn } from '../advisory/products';
import type { DataArticle } from './data';

/**
 * The articles that a check answers from. `feeds` has each product's feed by its `nameKey`.
 * A withdrawn advisory keeps only its products' names, so that no program can find a version affected by it.
 */
export function advisoryData(articles: DataArticle[], feeds?: Map<string, string>): DataArticle[] {
  return articles.flatMap((article) => {
    const { route, title, advisory, affected } = article;
    const listed = advisory?.vulnerabilities.flatMap((flaw) => productsWithoutRows(flaw, article)) ?? [];
    const withoutRows = productsIn(listed.map((product) => ({ product })));
    const named = [...productsIn(affected), ...withoutRows];
    if (named.length === 0) return [];
    const links = Object.fromEntries(named.map(({ name }) => [name, feeds?.get(nameKey(name))]));
    const findings = advisory?.withdrawn
      ? { advisory: { ...advisory, vulnerabilities: [] }, affected: [], withoutRows: named }
      : { advisory, affected, withoutRows };
    return [{ route, title, ...findings, feeds: links }];
  });
}
