import fs from 'node:fs';
import path from 'node:path';
import { PAGE_SIZE, SEARCH_INDEX_PATH, type Card } from '../../../src/blog/listing';
import { cardFilter } from '../../../src/blog/matching';
import type { Bench } from '../bench';
import { CPU_SLOWDOWN, visit } from '../browser/chromium';
import type { Page } from '../browser/driver';
import { focusSearch, timeKeystroke } from '../browser/keystroke';
import { withSite } from '../browser/server';
import { kilobytes, milliseconds, type Row } from '../row';
import { median, sample } from '../statistics';

const MOST_MS = 100;
/** Typed and then deleted: a rare word, a common one, the real advisories, and one with no match. */
const QUERIES = ['zone', 'server p', 'cve-2025', 'qqq'];

/** The time of each keystroke. Only the first waits for the index. */
async function typeQueries(page: Page, cards: Card[]): Promise<number[]> {
  const keys = QUERIES.flatMap((text) => [...text, ...Array<string>(text.length).fill('Backspace')]);
  const durations: number[] = [];
  const filter = cardFilter(cards);
  let query = '';
  await focusSearch(page);
  for (const key of keys) {
    query = key === 'Backspace' ? query.slice(0, -1) : query + key;
    const matches = filter({ query, category: '', page: 1 });
    const routes = matches.slice(0, PAGE_SIZE).map(({ route }) => route);
    durations.push(await timeKeystroke(page, key, { total: matches.length, routes }));
  }
  return durations;
}

export async function* search({ runs, large }: Bench): AsyncGenerator<Row> {
  const { site } = await large();
  const cards = JSON.parse(fs.readFileSync(path.join(site, SEARCH_INDEX_PATH), 'utf8')) as Card[];
  const { visits, index } = await withSite(site, async ({ url, served }) => ({
    visits: await sample(runs, () => visit(`${url}/blog`, 'throttled', (page) => typeQueries(page, cards))),
    index: served.find(({ name }) => name === SEARCH_INDEX_PATH),
  }));

  const later = visits.flatMap((durations) => durations.slice(1));
  const worst = Math.max(...later);
  const slow = later.filter((duration) => duration > MOST_MS).length;
  yield {
    measure: `Search of ${cards.length} articles with the CPU slowed ${CPU_SLOWDOWN} times, key to painted result`,
    result: `median ${milliseconds(median(later))}, worst ${milliseconds(worst)}`,
    target: { text: `95% of keystrokes within ${MOST_MS} ms`, isMet: slow <= 0.05 * later.length },
    notes: [`${slow} of ${later.length} keystrokes took longer`],
  };
  yield {
    measure: 'First keystroke, straight after the focus, on slow 4G',
    result: milliseconds(median(visits.flatMap((durations) => durations.slice(0, 1)))),
    notes: index ? [`waits for the index, ${kilobytes(index.bytes)} as sent`] : [],
  };
}
