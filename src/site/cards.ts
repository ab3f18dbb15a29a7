import { labelOf } from '../advisory/flaws';
import { highestSeverity } from '../advisory/severity';
import type { Card } from '../blog/listing';
import type { Outline } from '../pipeline/document';
import type { ArticleMeta } from '../pipeline/frontmatter/schemas';
import { describePicture } from './outputs/pictures/describe';
import { categoriesOf, newestFirst, siteCategories } from './plan/articles';

const NO_PICTURE = { src: '/images/feature/default.svg', srcSet: null, width: 480, height: 300 };

/** A card shows nothing from another site: the blog's list calls no third party. */
export function cardImage({ icon, cover }: ArticleMeta): string | undefined {
  return [icon, cover].find((source): source is string => !!source && !/^[a-z]{2,}:/.test(source));
}

/** `categoryNames` are the site's names for its categories. */
export async function toCard(route: string, meta: ArticleMeta, categoryNames: string[]): Promise<Card> {
  const { title, description, date, advisory } = meta;
  const image = cardImage(meta);
  return {
    route,
    title,
    description,
    date,
    categories: siteCategories(meta.categories, categoryNames),
    cves: advisory?.vulnerabilities.map(labelOf) ?? [],
    severity: advisory && highestSeverity(advisory),
    foundByUs: advisory?.foundByUs ?? false,
    picture: image ? (await describePicture(image)).picture : NO_PICTURE,
  };
}

/** Every article's card, newest first: what the blog's own search looks through. */
export function allCards(documents: Outline[]): Promise<Card[]> {
  const articles = newestFirst(documents);
  const categoryNames = categoriesOf(articles);
  return Promise.all(articles.map(({ route, meta }) => toCard(route, meta, categoryNames)));
}
