import { INVENTORY_ROUTE } from '../../../src/inventory/data';
import type { Bench } from '../bench';
import { visit } from '../browser/chromium';
import type { Page } from '../browser/driver';
import { withSite } from '../browser/server';
import { generateSbom } from '../builds/advisories';
import { milliseconds, type Row } from '../row';
import { median, sample } from '../statistics';

const MOST_MS = 2000;
const LONGEST_TASK_MS = 100;

interface Run {
  ms: number;
  longestTask: number;
  showedProgress: boolean;
  summary: string;
}

/** From choosing the file to the painted results, with the worker and the advisories still to be fetched. */
async function timeCheck(page: Page, sbom: string): Promise<Run> {
  const chosen = await page.evaluate((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'bench.cdx.json'));
    return Object.assign(document.querySelector('input[type=file]') ?? {}, { files: transfer.files }).files
      .length;
  }, sbom);
  if (chosen !== 1) throw new Error('The file could not be chosen.');
  return page.evaluate(async () => {
    const tasks = [0];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({
      type: 'longtask',
    });
    const start = performance.now();
    document.querySelector('input[type=file]')?.dispatchEvent(new Event('change', { bubbles: true }));
    let showedProgress = false;
    while (!document.querySelector('#results, main [role=alert]')) {
      showedProgress ||= document.querySelector('progress') !== null;
      await new Promise(requestAnimationFrame);
    }
    await new Promise(requestAnimationFrame);
    const ms = performance.now() - start;
    // A long task is reported only after it has ended.
    await new Promise((resolve) => setTimeout(resolve, 200));
    const summary = document.querySelector('#results, main [role=alert]')?.textContent ?? '';
    return { ms, longestTask: Math.max(...tasks), showedProgress, summary };
  });
}

export async function* inventory({ runs, articles, advisories }: Bench): AsyncGenerator<Row> {
  const { site } = await advisories();
  const sbom = generateSbom();
  const checks = await withSite(site, ({ url }) =>
    sample(runs, () => visit(url + INVENTORY_ROUTE, 'full', (page) => timeCheck(page, sbom))),
  );
  const failed = checks.find(({ summary }) => !summary.endsWith('are affected'));
  if (failed) throw new Error(`The check said: ${failed.summary}`);

  const time = median(checks.map(({ ms }) => ms));
  const longest = Math.max(...checks.map(({ longestTask }) => longestTask));
  yield {
    measure: `An SBOM against ${articles} advisories in the browser, file to painted result`,
    result: milliseconds(time),
    target: {
      text: `under ${MOST_MS} ms, with progress shown`,
      isMet: time < MOST_MS && checks.every(({ showedProgress }) => showedProgress),
    },
    notes: [checks[0]?.summary ?? ''],
  };
  yield {
    measure: 'Its longest task',
    result: longest ? milliseconds(longest) : 'under 50 ms',
    target: { text: `at most ${LONGEST_TASK_MS} ms`, isMet: longest <= LONGEST_TASK_MS },
  };
}
