import { createHash } from 'node:crypto';
import { mentionsOf } from '../../advisory/mentions';
import type { AdvisoryArticle, Product } from '../../advisory/model';
import { groupByName, nameKey, statementsFor } from '../../advisory/products';
import { slugify } from '../../pipeline/file/place';

/** A product with a page and a feed of its own. */
interface FollowedProduct<Article> {
  product: Product;
  slug: string;
  /** Each advisory that names it, newest first, cut down to the product's own rows and the flaws that affect it. */
  articles: Article[];
}

const LONGEST_SLUG = 80;

/** A name that gives no address, or one that an older product has, gets a digest of itself. */
function slugOf(key: string, taken: Set<string>): string {
  const words = slugify(key.slice(0, LONGEST_SLUG));
  const digest = createHash('md5').update(key).digest('hex').slice(0, 6);
  // A page named "index" would be written over the list of products.
  const isFree = words !== '' && words !== 'index' && !taken.has(words);
  const slug = isFree ? words : [words, digest].filter(Boolean).join('-');
  taken.add(slug);
  return slug;
}

function perProduct<Article extends AdvisoryArticle>(
  article: Article,
): { product: Product; article: Article }[] {
  const mentions = article.advisory.vulnerabilities.flatMap((flaw) =>
    mentionsOf(flaw, article).map((mention) => ({ ...mention, flaw })),
  );
  return groupByName(mentions, ({ product }) => product.name).map((own) => {
    const [{ product }] = own;
    const vulnerabilities = own.flatMap(({ flaw, isAffected }) => (isAffected ? [flaw] : []));
    const affected = statementsFor(product.name, article.affected);
    const advisory = { ...article.advisory, products: [product.name], vulnerabilities };
    return { product, article: { ...article, advisory, affected } };
  });
}

/** Every product that an advisory names, affected or not, so that its followers hear of a correction too. */
export function followedProducts<Article extends AdvisoryArticle>(
  articles: Article[],
): FollowedProduct<Article>[] {
  const taken = new Set<string>();
  // Oldest first, so that a new product never takes another's address.
  const named = groupByName(articles.toReversed().flatMap(perProduct), ({ product }) => product.name);
  return named.map((own) => ({
    product: own[0].product,
    slug: slugOf(nameKey(own[0].product.name), taken),
    articles: own.map(({ article }) => article).reverse(),
  }));
}
