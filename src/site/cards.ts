import { labelOf } from '../advisory/flaws';
import { previewOf } from '../advisory/history';
import { highestSeverity } from '../advisory/severity';
import type { Card } from '../blog/listing';
import type { Outline } from '../pipeline/document';
import type { ArticleMeta } from '../pipeline/frontmatter/schemas';
import { cardImage, drawnPicture } from './outputs/brand/articles';
import { CARD_PICTURE_SIZE } from './outputs/brand/card-picture';
import { describePicture } from './outputs/pictures/describe';
import { categoriesOf, newestFirst, siteCategories } from './plan/articles';

/** `categoryNames` are the site's names for its categories. */
export async function toCard(route: string, meta: ArticleMeta, categoryNames: string[]): Promise<Card> {
  const { date, advisory } = meta;
  const image = cardImage(meta);
  return {
    route,
    ...previewOf(meta),
    date,
    categories: siteCategories(meta.categories, categoryNames),
    cves: advisory?.vulnerabilities.map(labelOf) ?? [],
    severity: advisory && highestSeverity(advisory),
    foundByUs: !!advisory?.foundByUs && !advisory.withdrawn,
    picture: image
      ? (await describePicture(image)).picture
      : { src: drawnPicture(route, meta).address, srcSet: null, ...CARD_PICTURE_SIZE },
  };
}

/** Every article's card, newest first: what the blog's own search looks through. */
export function allCards(documents: Outline[]): Promise<Card[]> {
  const articles = newestFirst(documents);
  const categoryNames = categoriesOf(articles);
  return Promise.all(articles.map(({ route, meta }) => toCard(route, meta, categoryNames)));
}
