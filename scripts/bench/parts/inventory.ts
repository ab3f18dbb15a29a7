import { INVENTORY_ROUTE } from '../../../src/inventory/data';
import type { Bench } from '../bench';
import { visit } from '../browser/chromium';
import type { Page } from '../browser/driver';
import { withSite } from '../browser/server';
import { generateSbom } from '../builds/advisories';
import { generateFleet } from '../builds/fleet';
import { milliseconds, times, type Row } from '../row';
import { median, sample } from '../statistics';

const SBOM_MS = 2000;
const FLEET_MS = 5000;
const FLEET_ROWS = 50_000;
const LONGEST_TASK_MS = 100;

interface Timing {
  ms: number;
  longestTask: number;
  showedProgress: boolean;
  summary: string;
}

/** From choosing the file to the painted results, with the worker and the advisories still to be fetched. */
async function timeCheck(page: Page, inventory: string): Promise<Timing> {
  const chosen = await page.evaluate((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'inventory'));
    return Object.assign(document.querySelector('input[type=file]') ?? {}, { files: transfer.files }).files
      .length;
  }, inventory);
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

async function timeChecks(url: string, inventory: string, runs: number): Promise<Timing> {
  const checks = await sample(runs, () =>
    visit(url + INVENTORY_ROUTE, 'full', (page) => timeCheck(page, inventory)),
  );
  const failed = checks.find(({ summary }) => !summary.includes('are affected'));
  if (failed) throw new Error(`The check said: ${failed.summary}`);
  return {
    ms: median(checks.map(({ ms }) => ms)),
    longestTask: Math.max(...checks.map(({ longestTask }) => longestTask)),
    showedProgress: checks.every(({ showedProgress }) => showedProgress),
    summary: checks[0]?.summary ?? '',
  };
}

function rowsOf(
  subject: string,
  { ms, longestTask, showedProgress, summary }: Timing,
  mostMs: number,
): Row[] {
  return [
    {
      measure: `${subject} in the browser, file to painted result`,
      result: milliseconds(ms),
      target: { text: `under ${mostMs} ms, with progress shown`, isMet: ms < mostMs && showedProgress },
      notes: [summary],
    },
    {
      measure: 'Its longest task',
      result: longestTask ? milliseconds(longestTask) : 'under 50 ms',
      target: { text: `at most ${LONGEST_TASK_MS} ms`, isMet: longestTask <= LONGEST_TASK_MS },
    },
  ];
}

export async function* inventory({ runs, articles, advisories }: Bench): AsyncGenerator<Row> {
  const { site } = await advisories();
  const { sbom, quarter, fleet } = await withSite(site, async ({ url }) => ({
    sbom: await timeChecks(url, generateSbom(), runs),
    quarter: await timeChecks(url, generateFleet(FLEET_ROWS / 4), runs),
    fleet: await timeChecks(url, generateFleet(FLEET_ROWS), runs),
  }));
  yield* rowsOf(`An SBOM against ${articles} advisories`, sbom, SBOM_MS);
  yield* rowsOf(
    `${FLEET_ROWS.toLocaleString('en')} rows of 12 columns against ${articles} advisories`,
    fleet,
    FLEET_MS,
  );
  yield {
    measure: 'Its time, against that of a quarter of the rows',
    result: times(fleet.ms, quarter.ms),
    baseline: milliseconds(quarter.ms),
    target: { text: 'at most 4 times', isMet: fleet.ms <= 4 * quarter.ms },
  };
}
