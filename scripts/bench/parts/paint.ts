import { PAGES, type Bench } from '../bench';
import { visit } from '../browser/chromium';
import { withoutScripts } from '../browser/rewrites';
import { withSite, type Rewrite } from '../browser/server';
import { milliseconds, times, type Row } from '../row';
import { median, sample, sum } from '../statistics';

const MOST_RATIO = 1.1;

interface PaintTiming {
  startTime: number;
  value: number;
  tags: string[];
}

interface Paint {
  largest: PaintTiming;
  shifts: PaintTiming[];
}

/** Runs in the page. */
function readEntries(type: string): PaintTiming[] {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type, buffered: true });
  type Recorded = PerformanceEntry & { value?: number; element?: Node; sources?: { node: Node | null }[] };
  return observer.takeRecords().map(({ startTime, value = 0, element, sources }: Recorded) => {
    const nodes = sources?.map(({ node }) => node) ?? [element];
    return { startTime, value, tags: nodes.flatMap((node) => node?.nodeName.toLowerCase() ?? []) };
  });
}

function load(root: string, route: string, rewrite?: Rewrite): Promise<Paint> {
  const read = ({ url }: { url: string }): Promise<Paint> =>
    visit(url + route, 'throttled', async (page) => {
      const largest = (await page.evaluate(readEntries, 'largest-contentful-paint')).at(-1);
      if (!largest) throw new Error(`${route} painted nothing.`);
      return { largest, shifts: await page.evaluate(readEntries, 'layout-shift') };
    });
  return withSite(root, read, rewrite);
}

export async function* paint({ runs, small }: Bench): AsyncGenerator<Row> {
  const { site } = await small();
  for (const route of PAGES) {
    // In turn, so that a slow spell of the machine falls on both.
    const pairs = await sample(runs, async () => ({
      page: await load(site, route),
      bare: await load(site, route, withoutScripts),
    }));
    const time = median(pairs.map(({ page }) => page.largest.startTime));
    const bareTime = median(pairs.map(({ bare }) => bare.largest.startTime));
    const shift = Math.max(...pairs.map(({ page }) => sum(page.shifts.map(({ value }) => value))));
    const moved = new Set(pairs.flatMap(({ page }) => page.shifts.flatMap(({ tags }) => tags)));
    yield {
      measure: `Largest contentful paint of ${route} (${pairs[0]?.page.largest.tags.join()})`,
      result: `${milliseconds(time)}, ${times(time, bareTime)}, layout shift ${Number(shift.toPrecision(2))}`,
      baseline: `${milliseconds(bareTime)} without scripts`,
      target: {
        text: `at most ${MOST_RATIO} times, no shift`,
        isMet: time <= MOST_RATIO * bareTime && shift === 0,
      },
      notes: moved.size > 0 ? [`shifted: ${[...moved].join(', ')}`] : [],
    };
  }
}
