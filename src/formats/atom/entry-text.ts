import { x } from 'xastscript';
import { isExploited, labelOf, worstFlawsFirst } from '../../advisory/flaws';
import { changesOf } from '../../advisory/history';
import { mentionsOf } from '../../advisory/mentions';
import type { AdvisoryArticle, Statement, Vulnerability } from '../../advisory/model';
import { productsIn } from '../../advisory/products';
import { formatDay } from '../../calendar/day';

export type Element = ReturnType<typeof x>;

/** A feed reader is no place for 180 flaws. Each list stops at its limit, and says how much the page has left. */
const MOST = { products: 8, summaryFlaws: 5, flaws: 10, rows: 25 };

function firstOf(texts: string[], most: number, rest: (count: number) => string): string[] {
  return texts.length > most + 1 ? [...texts.slice(0, most), rest(texts.length - most)] : texts;
}

const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);
const sentences = (...parts: (string | false | null)[]): string =>
  parts.flatMap((part) => (part ? [sentence(part)] : [])).join(' ');

export function affectedProducts(article: AdvisoryArticle): string[] {
  const mentions = article.advisory.vulnerabilities.flatMap((flaw) => mentionsOf(flaw, article));
  return productsIn(mentions.filter(({ isAffected }) => isAffected)).map(({ name }) => name);
}

function describeScore(flaw: Vulnerability): string {
  const { rating, severity } = flaw;
  const score = rating ? `${rating.score.toFixed(1)} ${rating.severity} (CVSS ${rating.version})` : severity;
  return `${labelOf(flaw)}: ${score ?? 'not scored'}${isExploited(flaw) ? ', known to be exploited' : ''}.`;
}

function describeFlaw(flaw: Vulnerability): string {
  const { title, workaround, credits } = flaw;
  return sentences(
    describeScore(flaw),
    title,
    workaround && `Workaround: ${workaround}`,
    credits.length > 0 && `Credit: ${credits.join(', ')}`,
  );
}

function describeRow(row: Statement, { advisory }: AdvisoryArticle): string {
  const flaws = advisory.vulnerabilities.filter(({ id }) => row.flaws.includes(id)).map(labelOf);
  const about =
    firstOf(flaws, MOST.summaryFlaws, (count) => `${count} more`).join(', ') || row.flaws.join(', ');
  const versions = row.status === 'not-affected' ? 'not affected' : row.affected;
  return sentences(
    `${row.device}${about && ` (${about})`}: ${versions}${row.condition ? `, when ${row.condition}` : ''}`,
    row.fixed && (row.fixes.length > 0 ? `Fixed in ${row.fixed}` : row.fixed),
    row.unaffected && `Not affected: ${row.unaffected}`,
  );
}

function revisionsOf(article: AdvisoryArticle): string[] {
  return changesOf(article).flatMap(({ date, summary, isRevision }) =>
    isRevision ? [sentence(`Revised ${formatDay(date)}: ${summary}`)] : [],
  );
}

/** The latest correction, the products and the worst flaws. Once withdrawn, only the reason. */
export function entrySummary(article: AdvisoryArticle): string {
  const { withdrawn, products } = article.advisory;
  if (withdrawn) return sentence(`Withdrawn ${formatDay(withdrawn.date)}: ${withdrawn.reason}`);
  const affected = firstOf(affectedProducts(article), MOST.products, (count) => `and ${count} more`);
  const isUnaffected = article.advisory.vulnerabilities.length === 0;
  return sentences(
    // Readers cut a summary short, and those who have seen the entry need only this.
    revisionsOf(article).at(-1) ?? null,
    article.description,
    affected.length > 0 && `Affects ${affected.join(', ')}`,
    isUnaffected && `Does not affect ${products.join(', ')}`,
    ...firstOf(
      worstFlawsFirst(article.advisory.vulnerabilities).map(describeScore),
      MOST.summaryFlaws,
      (count) => `And ${count} more flaws`,
    ),
  );
}

/** Enough of an advisory to act on without leaving the feed reader. */
export function entryContent(article: AdvisoryArticle): Element {
  const list = (heading: string, items: string[], most = Infinity): Element[] => {
    const shown = firstOf(items, most, (count) => `And ${count} more, in the advisory.`);
    return items.length > 0
      ? [
          x('h2', heading),
          x(
            'ul',
            shown.map((item) => x('li', item)),
          ),
        ]
      : [];
  };
  const { action, vulnerabilities } = article.advisory;
  return x('content', { type: 'xhtml' }, [
    x('div', { xmlns: 'http://www.w3.org/1999/xhtml' }, [
      x('p', article.description),
      action && vulnerabilities.length > 0 ? x('p', action) : null,
      ...list('Flaws', worstFlawsFirst(article.advisory.vulnerabilities).map(describeFlaw), MOST.flaws),
      ...list('Affected products', article.affected.length > 0 ? [] : affectedProducts(article), MOST.rows),
      ...list(
        'Versions',
        article.affected.map((row) => describeRow(row, article)),
        MOST.rows,
      ),
      ...list('Corrections', revisionsOf(article)),
    ]),
  ]);
}
