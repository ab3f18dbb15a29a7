import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from './driver';
import { CARDS } from './rewrites';

/** A brisk typist's gap, in which the browser also reports the last frame. */
const PAUSE_MS = 200;
const DEADLINE_MS = 20_000;

export interface Results {
  total: number;
  routes: string[];
}

declare global {
  interface Window {
    keystroke: Promise<{ pressed: number; painted: number } | null>;
    presented: number;
  }
}

/** Runs in the page. Waits for a key, then for the end of the first frame that holds the expected results. */
function watch({ total, routes }: Results, cards: string, deadline: number): void {
  window.keystroke = (async () => {
    const { timeStamp: pressed } = await new Promise<Event>((resolve) =>
      addEventListener('keydown', resolve, { once: true, capture: true }),
    );
    while (performance.now() - pressed < deadline) {
      await new Promise(requestAnimationFrame);
      const shown = [...document.querySelectorAll(`${cards} a`)].map((link) => link.getAttribute('href'));
      const status = document.querySelector('[role=search] [role=status]')?.textContent ?? '';
      if (parseInt(status) !== total || shown.join() !== routes.join()) continue;
      // A task queued from a frame's callback runs after that frame's layout and paint.
      await new Promise((resolve) => setTimeout(resolve));
      return { pressed, painted: performance.now() };
    }
    return null;
  })();
}

/** Runs in the page. Event Timing adds a frame's way to the screen, for any that takes 16 ms or more. */
function recordPresentations(): void {
  window.presented = 0;
  const options = { type: 'event', durationThreshold: 16 };
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries())
      if (name !== 'keyup') window.presented = Math.max(window.presented, startTime + duration);
  }).observe(options);
}

export async function focusSearch(page: Page): Promise<void> {
  await page.evaluate(recordPresentations);
  await page.focus('[role=search] input');
}

/** Presses a real key, and gives the milliseconds until its results are on the screen. */
export async function timeKeystroke(page: Page, key: string, expected: Results): Promise<number> {
  await page.evaluate(watch, expected, CARDS, DEADLINE_MS);
  await page.keyboard.press(key);
  const frame = await page.evaluate(() => window.keystroke);
  if (!frame)
    throw new Error(`After "${key}", the list never showed the ${expected.total} articles that match.`);
  await sleep(PAUSE_MS);
  return Math.max(frame.painted, await page.evaluate(() => window.presented)) - frame.pressed;
}
