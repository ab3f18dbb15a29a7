import { idsOf, isExploited, labelOf } from '../../advisory/flaws';
import type { FlawRow } from '../../advisory/listing';
import { mentionsOf, vendorOf } from '../../advisory/mentions';
import type { AdvisoryArticle, Vulnerability } from '../../advisory/model';

function flawRow(flaw: Vulnerability, article: AdvisoryArticle): FlawRow {
  const { rating, kevAdded, exploited } = flaw;
  const reported = flaw.cisaExploitation === 'active' ? flaw.cisaAssessed : null;
  const products = mentionsOf(flaw, article).flatMap(({ product, isAffected }) =>
    isAffected ? [product] : [],
  );
  return {
    ids: [...new Set([labelOf(flaw), ...idsOf(flaw)])],
    title: flaw.title ?? article.title,
    route: article.route,
    date: article.date,
    vendor: vendorOf(flaw, article.advisory) ?? products[0]?.vendor ?? '',
    products: products.map(({ name }) => name),
    productAliases: products.flatMap(({ aliases }) => aliases),
    severity: flaw.severity,
    rating: rating && { version: rating.version, score: rating.score },
    exploited: isExploited(flaw) ? { day: kevAdded ?? exploited?.date ?? reported ?? '' } : null,
    foundByUs: article.advisory.foundByUs,
  };
}

/** A row for each flaw. A withdrawn advisory calls nothing affected, so it has none. */
export function flawRows(articles: AdvisoryArticle[]): FlawRow[] {
  return articles.flatMap((article) =>
    article.advisory.withdrawn ? [] : article.advisory.vulnerabilities.map((flaw) => flawRow(flaw, article)),
  );
}
