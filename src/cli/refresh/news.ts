import { statementsAbout } from '../../advisory/flaws';
import type { AdvisoryArticle, Product, Vulnerability } from '../../advisory/model';
import { productsIn } from '../../advisory/products';
import { isSameScore, type Score } from './facts';
import { productNews, type ProductNews } from './products';
import type { Fetched } from './records';
import type { Facts } from './sources';

export interface Followed extends Pick<AdvisoryArticle, 'advisory' | 'affected'> {
  file: string;
  isPublished: boolean;
}

/** What one flaw's record now says that its advisory does not. */
export interface News {
  article: Followed;
  flaw: Vulnerability;
  rejection?: string;
  score?: { ours: Score; before: Score | null; after: Score; scoredBy: string | null };
  products: ProductNews[];
}

function scoreNews(
  { rating, severity }: Vulnerability,
  scoredBy: string | null,
  facts: Facts,
  seen?: Facts,
): News['score'] {
  const ours = { cvss: rating?.vector, severity: severity ?? undefined };
  const agrees = facts.cvss ? isSameScore(ours, facts) : !facts.severity || facts.severity === severity;
  // A record may score in two versions of CVSS, and the writer may have taken the other.
  const isOtherVersion = rating && !facts.cvss?.startsWith(`CVSS:${rating.version}/`);
  if (agrees || (seen ? isSameScore(seen, facts) : isOtherVersion)) return undefined;
  return { ours, before: seen ?? null, after: facts, scoredBy };
}

export interface Source {
  record: NonNullable<Fetched>;
  /** As last seen, and as of today. */
  seen: Facts | undefined;
  facts: Facts;
}

export function newsOf(
  article: Followed,
  flaw: Vulnerability,
  { record, seen, facts }: Source,
  catalogue: Product[],
): News | null {
  if ('rejection' in record)
    return seen?.rejected ? null : { article, flaw, rejection: record.rejection, products: [] };
  const rows = statementsAbout(flaw, article.affected);
  const { vendor } = article.advisory;
  const own = productsIn([...rows, ...article.affected]).map((each) => ({
    ...each,
    vendor: each.vendor ?? flaw.vendor ?? vendor,
  }));
  const products = productNews({ record, seen, facts, rows, known: [...own, ...catalogue] });
  const score = scoreNews(flaw, record.flaw.scoredBy, facts, seen);
  return score || products.length > 0 ? { article, flaw, score, products } : null;
}
