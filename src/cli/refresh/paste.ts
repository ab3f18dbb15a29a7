/** The lines that would bring an advisory into line with a record, each after a paragraph that says where they go. */
import { inShort } from '../../text/in-short';
import { onOneLine } from '../kev/revision';
import { frontmatter } from '../new/print';
import { yamlBlock } from './markdown';
import type { News } from './news';
import type { ProductNews } from './products';

/** The keys as YAML, indented to where they stand in a file. */
function toPaste(keys: object, indent: string): string {
  const lines = frontmatter(keys).split('\n').slice(1, -2);
  return yamlBlock(lines.map((line) => indent + line).join('\n'));
}

export function rowsToPaste({ article, flaw }: News, products: ProductNews[]): string[] {
  const hasOthers = article.advisory.vulnerabilities.length > 1;
  const affected = products.flatMap(({ ours, after }) =>
    after.map(({ device, product, condition, affected, fixed, unaffected }) => {
      return {
        device: ours[0]?.device ?? device,
        purl: product.purl,
        for: hasOthers ? [flaw.id] : [],
        when: condition,
        affected,
        fixed,
        unaffected,
      };
    }),
  );
  if (affected.length === 0) return [];
  const isShared = hasOthers && products.some(({ ours }) => ours.some(({ flaws }) => flaws.length !== 1));
  const shared = isShared ? ' Keep a row that other flaws share, and name only those in its `for`.' : '';
  return [
    `Under \`affected\`, in place of these products' rows for ${flaw.cve}.${shared}`,
    toPaste({ affected }, '').replace('affected:\n', ''),
  ];
}

export function withdrawalToPaste({ article, flaw, rejection = '' }: News, date: string): string[] {
  const withdrawn = { date, reason: `${flaw.cve} was rejected. ${rejection}` };
  return article.advisory.vulnerabilities.length > 1
    ? ['If there is no flaw, remove it and its rows, and add a revision that says so.']
    : [
        'If there is no flaw, add this under `advisory`. If it has another id now, change `cve` instead.',
        toPaste({ withdrawn }, '  '),
      ];
}

export function scoreToPaste({ after: { cvss, severity }, scoredBy }: NonNullable<News['score']>): string[] {
  return [
    "In place of the flaw's `cvss`, `score`, `severity` and `scoredBy`:",
    toPaste({ cvss, severity, scoredBy }, '      '),
  ];
}

export function revisionToPaste(
  { article, flaw, score }: News,
  products: ProductNews[],
  date: string,
): string[] {
  const names = products.flatMap(({ name, after }) => (after.length > 0 ? [name] : []));
  const changed = [
    ...(names.length > 0 ? [`the versions of ${inShort(names, 3)}`] : []),
    ...(score ? ['the score'] : []),
  ];
  if (!article.isPublished || changed.length === 0) return [];
  const line = `    - ${onOneLine({ date, summary: `${flaw.cve}: corrected ${changed.join(', and ')}.` })}`;
  return ['Then tell subscribers, at the end of `revisions` under `advisory`:', yamlBlock(line)];
}
