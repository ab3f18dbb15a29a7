/** One flaw's news, as paragraphs of Markdown. */
import { partition } from 'es-toolkit';
import { isWarning, type Change } from '../../advisory/compare';
import { rateVector } from '../../advisory/cvss';
import { cveUrl } from '../../advisory/links';
import type { Statement } from '../../advisory/model';
import type { Score } from './facts';
import { bullets, code, section } from './markdown';
import type { News } from './news';
import { revisionToPaste, rowsToPaste, scoreToPaste, withdrawalToPaste } from './paste';
import { isMissed, type ProductNews } from './products';

function rowsInWords(rows: Statement[]): string {
  const cells = ({ affected, fixed, unaffected, condition }: Statement): string =>
    Object.entries({ affected, fixed, unaffected, when: condition })
      .flatMap(([key, text]) => (text ? [`${key} ${code(text)}`] : []))
      .join(', ');
  return rows.map(cells).join('; ') || 'not listed';
}

function scoreInWords({ cvss, severity }: Score): string {
  if (!cvss) return severity ? code(severity) : 'no score';
  const rating = rateVector(cvss);
  return `${rating.score.toFixed(1)} ${rating.severity}, ${code(cvss)}`;
}

function values<Value>(
  { before, after, ours }: { before: Value | null; after: Value; ours: Value },
  inWords: (value: Value) => string,
): string[] {
  return [
    ...(before ? [`The record said: ${inWords(before)}`] : []),
    `The record says: ${inWords(after)}`,
    `We say: ${inWords(ours)}`,
  ];
}

function answerInWords(change: Change): string {
  const line = `${code(change.versions)} would go from ${code(change.before)} to ${code(change.after)}`;
  if (isMissed(change)) return `**${line}**`;
  return change.isSafer && isWarning(change.before) ? `${line}, so its readers would lose our warning` : line;
}

function describeListed(news: ProductNews): string[] {
  const answers = partition(news.answers, isMissed).flat().map(answerInWords);
  const otherwise =
    news.after.length === 0
      ? 'Keep our rows unless the vendor confirms this, since records can lack a product for a day.'
      : 'No version would change between affected and not affected.';
  return [
    `**${code(news.name)}**`,
    bullets([...values(news, rowsInWords), ...(answers.length > 0 ? answers : [otherwise])]),
  ];
}

function describeUnlisted(products: ProductNews[]): string[] {
  const lines = products.map(({ name, before, after }) => {
    return `${code(name)}: ${rowsInWords(after)}${before?.length ? `. Before: ${rowsInWords(before)}` : ''}`;
  });
  const hint = 'If we know one by another name, add this name to its `aliases` in `products.yaml`.';
  return section(`**Products that we do not list for this flaw.** ${hint}`, [bullets(lines)]);
}

export function describe(news: News, date: string): string[] {
  const { article, flaw, score, rejection } = news;
  const heading = `### [${flaw.cve}](${cveUrl(flaw.cve ?? '')}) in ${code(article.file)}`;
  if (rejection)
    return [heading, `The record is now rejected: ${code(rejection)}`, ...withdrawalToPaste(news, date)];
  const products = partition(news.products, ({ answers }) => answers.some(isMissed)).flat();
  const [listed, unlisted] = partition(products, ({ ours }) => ours.length > 0);
  return [
    heading,
    ...listed.flatMap(describeListed),
    ...describeUnlisted(unlisted),
    ...rowsToPaste(news, products),
    ...(score ? ['**Score**', bullets(values(score, scoreInWords)), ...scoreToPaste(score)] : []),
    ...revisionToPaste(news, products, date),
  ];
}
