import {
  ADVISORIES_ROUTE,
  ADVISORY_FEED_PATH,
  FEED_PATH,
  productFeedPath,
  productRoute,
} from '../../../advisory/links';
import type { AdvisoryArticle } from '../../../advisory/model';
import type { Signer } from '../../../formats/csaf/signing';
import type { Settings } from '../../../pipeline/settings';
import { followedProducts } from '../../advisories/products';
import type { Files } from '../files';
import { atomFeed, type Feed, type FeedArticle } from '../../../formats/atom/feed';
import { csafFiles } from './csaf';
import { osvFiles } from './osv';

interface FeedSource {
  company: Settings;
  articles: FeedArticle[];
  signer?: Signer;
}

function hasAdvisory(article: FeedArticle): article is FeedArticle & AdvisoryArticle {
  return article.advisory !== null;
}

/** The Atom feeds and everything CSAF and OSV, by address. Articles come newest first. */
export function feedFiles({ company, articles, signer }: FeedSource): Files {
  const advisories = articles.filter(hasAdvisory);
  const feeds: Feed[] = [
    { title: `${company.name} blog`, path: FEED_PATH, page: '/blog', articles, showsSeverity: false },
    {
      title: `${company.name} advisories`,
      path: ADVISORY_FEED_PATH,
      page: ADVISORIES_ROUTE,
      articles: advisories,
      showsSeverity: true,
    },
    ...followedProducts(advisories).map(({ product, slug, articles }) => ({
      title: `${company.name} advisories: ${product.name}`,
      path: productFeedPath(slug),
      page: productRoute(slug),
      articles,
      showsSeverity: true,
    })),
  ];
  return {
    ...Object.fromEntries(feeds.map((feed) => [feed.path, () => atomFeed(feed, company)])),
    ...csafFiles(advisories, company, signer),
    ...osvFiles(advisories, company.url),
  };
}
