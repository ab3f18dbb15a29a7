import { partition } from 'es-toolkit';
import { CVE_ID } from '../../advisory/flaws';
import { formatDay, isoTime } from '../../calendar/day';
import { counted } from '../../text/counted';
import type { Catalogue } from '../kev/catalogue';
import type { Update } from '../kev/update';
import { describe } from './describe';
import { bullets, code, section } from './markdown';
import type { News } from './news';
import { isMissed } from './products';

export interface Outcome {
  news: News[];
  updates: Update[];
  /** How many records were asked for, and the ids for which there is none. */
  asked: number;
  missing: string[];
  catalogue: Catalogue;
  /** Every id and alias that an advisory has. */
  covered: Set<string>;
  now: Date;
}

const WEEK = 7 * 24 * 60 * 60 * 1000;

export function hasNews({ news, updates }: Outcome): boolean {
  return news.length > 0 || updates.some(({ changes, problem }) => changes.length > 0 || problem);
}

/** The catalogue's own last week, newest first, so that a saved copy gives the same list on any day. */
function uncovered({ catalogue: { flaws, titles, released }, covered }: Outcome): string[] {
  return [...flaws]
    .filter(
      ([id, { kevAdded }]) =>
        Date.parse(released) - Date.parse(kevAdded) <= WEEK && CVE_ID.test(id) && !covered.has(id),
    )
    .sort(([, a], [, b]) => b.kevAdded.localeCompare(a.kevAdded))
    .map(([id, { kevAdded, ransomware }]) => {
      const about = [
        titles.get(id) && code(titles.get(id) ?? ''),
        `added ${formatDay(kevAdded)}`,
        ransomware && 'used by ransomware',
      ];
      return `${about.filter(Boolean).join(', ')}: ${code(`npm run new -- --from-cve ${id}`)}`;
    });
}

/** The report, in Markdown, with what could harm a reader first. */
export function report(outcome: Outcome): string {
  const { news, updates, asked, missing, catalogue, now } = outcome;
  const [missed, others] = partition(news, ({ products }) =>
    products.some(({ answers }) => answers.some(isMissed)),
  );
  const told = (some: News[]): string[] => some.flatMap((each) => describe(each, isoTime(now)));
  const byFile = (linesOf: (update: Update) => string[]): string[] =>
    updates.flatMap((update) => linesOf(update).map((line) => `${code(update.file)}: ${code(line)}`));
  const absent = missing.length > 0 ? [`No record is published today for ${missing.join(', ')}.`] : [];
  const compared = `Compared ${asked - missing.length} of ${counted(asked, 'CVE record')}, and the KEV catalogue of ${formatDay(catalogue.released)}.`;
  return [
    `# ${hasNews(outcome) ? 'News' : 'No news'} for our advisories, ${formatDay(now.toISOString())}`,
    news.length > 0
      ? `${compared} No row or score was changed: check each below with the vendor, then paste its lines.`
      : compared,
    ...section('## Affected by the record, and not by our advisory', told(missed)),
    ...section('## Exploitation, now written into the advisories', [
      bullets(byFile(({ changes }) => changes)),
    ]),
    ...section('## Could not be updated', [bullets(byFile(({ problem }) => (problem ? [problem] : [])))]),
    ...section('## Records that differ from our advisories', told(others)),
    ...section('## Left as it was', [bullets([...byFile(({ remarks }) => remarks), ...absent])]),
    ...section('## New in KEV this week, with no advisory', [bullets(uncovered(outcome))]),
  ].join('\n\n');
}
