import { productFeedPath } from '../../advisory/links';
import { nameKey } from '../../advisory/products';
import { advisoryData } from '../../inventory/advisory-data';
import type { DataArticle } from '../../inventory/data';
import type { Outline } from '../../pipeline/document';
import { newestFirst } from '../plan/articles';
import { advisoryArticles } from './articles';
import { followedProducts } from './products';

/** What the checkers in the browser answer from. */
export function checkerData(documents: Outline[]): DataArticle[] {
  const followed = followedProducts(advisoryArticles(documents));
  const feeds = new Map(followed.map(({ product, slug }) => [nameKey(product.name), productFeedPath(slug)]));
  return advisoryData(
    newestFirst(documents).map(({ route, meta }) => ({ ...meta, route })),
    feeds,
  );
}
