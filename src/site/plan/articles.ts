import { categoryKey } from '../../blog/listing';
import type { Outline } from '../../pipeline/document';
import type { ArticleMeta } from '../../pipeline/frontmatter/schemas';

export interface ArticleOutline extends Outline {
  meta: ArticleMeta & { kind: 'article' };
}

/** The cards in a row of related or latest articles. */
export const ROW_LENGTH = 3;

const byCodePoint = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export function newestFirst(documents: Outline[]): ArticleOutline[] {
  return documents
    .filter((outline): outline is ArticleOutline => outline.meta?.kind === 'article')
    .sort((a, b) => byCodePoint(b.meta.date, a.meta.date) || byCodePoint(a.route, b.route));
}

/** Each category once, in its most used spelling. */
export function categoriesOf(articles: ArticleOutline[]): string[] {
  const uses = new Map<string, number>();
  for (const name of articles.flatMap(({ meta }) => meta.categories))
    uses.set(name, (uses.get(name) ?? 0) + 1);
  const leastUsedFirst = [...uses].sort(
    ([a, usesOfA], [b, usesOfB]) => usesOfA - usesOfB || byCodePoint(b, a),
  );
  const byKey = new Map(leastUsedFirst.map(([name]) => [categoryKey(name), name]));
  return [...byKey.values()].sort((a, b) => a.localeCompare(b, 'en'));
}

/** An article's categories under the site's own names for them, once each. */
export function siteCategories(typed: string[], categoryNames: string[]): string[] {
  const siteName = (name: string): string =>
    categoryNames.find((known) => categoryKey(known) === categoryKey(name)) ?? name;
  return [...new Set(typed.map(siteName))];
}

/** For each article, those that share the most categories with it, and among them the nearest in the list. None is withdrawn. */
export function relatedArticles(articles: ArticleOutline[]): ArticleOutline[][] {
  const keys = articles.map(({ meta }) => [...new Set(meta.categories.map(categoryKey))]);
  return keys.map((own, index) => {
    const best: { other: number; shared: number }[] = [];
    const isSettled = (): boolean => best[ROW_LENGTH - 1]?.shared === own.length;
    for (let step = 1; step < keys.length && !isSettled(); step++) {
      for (const other of [index + step, index - step]) {
        const shared = keys[other]?.filter((key) => own.includes(key)).length;
        if (shared !== undefined && !articles[other]?.meta.advisory?.withdrawn) best.push({ other, shared });
      }
      best.sort((a, b) => b.shared - a.shared).splice(ROW_LENGTH);
    }
    return best.flatMap(({ other }) => articles[other] ?? []);
  });
}
