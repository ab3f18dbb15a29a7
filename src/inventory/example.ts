import type { Statement } from '../advisory/model';
import type { DataArticle } from './data';

const AFFECTED_PRODUCTS = 4;

/** A version that the row itself calls affected. */
function affectedVersion({ ranges }: Statement): string | undefined {
  return ranges
    .flatMap(({ lower, upper }) => [upper, lower])
    .find((bound) => bound?.inclusive && /^[\d.]+$/.test(bound.version))?.version;
}

/** A list of the site's own products that shows each kind of answer. */
export function exampleInventory(articles: DataArticle[]): string {
  const lines = new Map<string, string>();
  const add = (row: Statement | undefined, version = ''): void => {
    if (row) lines.set(row.product.name, `${row.product.name} ${version}`.trim());
  };
  const isUnused = ({ product }: Statement): boolean => !lines.has(product.name);
  for (const { affected } of articles) {
    const row = affected.find((each) => isUnused(each) && affectedVersion(each));
    if (row && lines.size < AFFECTED_PRODUCTS) add(row, affectedVersion(row));
  }
  const rows = articles.flatMap(({ affected }) => affected);
  const fixed = rows.findLast((row) => isUnused(row) && row.fixes.length > 0);
  add(fixed, fixed?.fixes.at(-1));
  add(rows.find((row) => isUnused(row) && row.status === 'affected'));
  return [...lines.values(), 'Our own intranet 3.2', ''].join('\n');
}
