import { SEARCH_FOLDER, SEARCH_ROUTE } from '../../../src/search/address';
import type { Bench } from '../bench';
import { visit } from '../browser/chromium';
import type { Page } from '../browser/driver';
import { withSite } from '../browser/server';
import { KB, kilobytes, milliseconds, type Row } from '../row';
import { median, sample, sum } from '../statistics';

const MOST_BYTES = 300 * KB;
const MOST_MS = 100;
/** Words that most articles have. */
const FIRST_QUERY = 'server patch';
const LATER_QUERIES = ['CVE-2025-4123', 'wireless zone', 'ER605', 'refund', 'kernel overflow exploit', 'qqq'];

/** Pastes a query, and gives the milliseconds until the frame that shows its results. */
function timeQuery(page: Page, query: string): Promise<number> {
  return page.evaluate(async (text) => {
    document.querySelector<HTMLInputElement>('#siteSearch')?.select();
    const start = performance.now();
    document.execCommand('insertText', false, text);
    while (!document.querySelector('main [role=status]')?.textContent?.includes(`"${text}"`)) {
      if (performance.now() - start > 20_000) throw new Error(`The search never answered "${text}".`);
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  }, query);
}

export async function* siteSearch({ runs, articles, large }: Bench): AsyncGenerator<Row> {
  const visits = await withSite((await large()).site, ({ url, served }) =>
    sample(runs, () =>
      visit(url + SEARCH_ROUTE, 'full', async (page) => {
        served.length = 0;
        await timeQuery(page, FIRST_QUERY);
        const bytes = sum(
          served.filter(({ name }) => name.startsWith(SEARCH_FOLDER)).map((file) => file.bytes),
        );
        const later: number[] = [];
        for (const query of LATER_QUERIES) later.push(await timeQuery(page, query));
        return { bytes, later };
      }),
    ),
  );
  const bytes = Math.max(...visits.map((each) => each.bytes));
  yield {
    measure: `A first query of the site's search at ${articles} articles`,
    result: kilobytes(bytes),
    target: { text: `at most ${MOST_BYTES / KB} KB`, isMet: bytes <= MOST_BYTES },
  };
  const later = visits.flatMap((each) => each.later);
  const slow = later.filter((duration) => duration > MOST_MS).length;
  yield {
    measure: 'Later queries, from the paste to the results',
    result: `median ${milliseconds(median(later))}, worst ${milliseconds(Math.max(...later))}`,
    target: { text: `95% of queries within ${MOST_MS} ms`, isMet: slow <= 0.05 * later.length },
    notes: [`${slow} of ${later.length} took longer`],
  };
}
