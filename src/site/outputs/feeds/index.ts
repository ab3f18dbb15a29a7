import { ADVISORY_FEED_PATH, FEED_PATH } from '../../../advisory/links';
import type { AdvisoryArticle } from '../../../advisory/types';
import type { Company } from '../../../pipeline/settings';
import { atomFeed, severityLabel, type FeedArticle } from './atom';
import { csafFiles } from './csaf';

export type { FeedArticle };

function hasAdvisory(article: FeedArticle): article is FeedArticle & AdvisoryArticle {
  return article.advisory !== null;
}

/** Both Atom feeds and everything CSAF, by path under `public/`. Articles come newest first. */
export function feedFiles(input: { company: Company; articles: FeedArticle[] }): Record<string, string> {
  const { company, articles } = input;
  const advisories = articles.filter(hasAdvisory);
  // Feed readers show titles and little else, so the severity goes there.
  const labelled = advisories.map((each) => ({
    ...each,
    title: `[${severityLabel(each.advisory)}] ${each.title}`,
  }));
  const feeds = [
    { title: `${company.name} blog`, path: FEED_PATH, page: '/blog', articles },
    {
      title: `${company.name} advisories`,
      path: ADVISORY_FEED_PATH,
      page: '/advisories',
      articles: labelled,
    },
  ];
  const files = [
    ...feeds.map((feed) => [feed.path, atomFeed(feed, company)] as const),
    ...Object.entries(csafFiles(advisories, company)),
  ];
  return Object.fromEntries(files.map(([address, text]) => [address.slice(1), text]));
}
