import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { copyProject } from '../../scratch/project';
import type { Bench } from '../bench';
import { withLivePreview, type LivePreview } from '../browser/live-preview';
import type { Row } from '../row';
import { median, sample } from '../statistics';
import { temporary } from '../tools';

const USUAL_MS = 3000;
const MOST_MS = 6000;
const ADVISORY = 'advisory: { vendor: Acme, products: Widget, vulnerabilities: [{ cve: CVE-2030-1000 }] }';
/** The pauses within a burst: each lands the saves in another step of Gatsby's work. */
const GAPS_MS = [60, 300, 600, 900];

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

/** Times a plain save, an advisory that comes and goes, and a good save after each burst of three bad ones. */
async function timeSaves(project: string, preview: LivePreview, runs: number): Promise<number[]> {
  const save = (body: string, keys = '', date = '2024-01-01'): void =>
    fs.writeFileSync(
      path.join(project, 'content/blog/being-written.mdx'),
      `---\ntitle: A draft\ndescription: About it.\ncategories: Notes\ndraft: true\ndate: ${date}\n${keys}\n---\n${body}\n`,
    );
  let count = 0;
  const timeSave = (keys?: string): Promise<number> => {
    const words = `This is save ${++count}.`;
    save(words, keys);
    return preview.untilShown(words);
  };

  await preview.open('/blog/being-written');
  const first = await timeSave();
  const rounds = await sample(runs, async () => {
    const times = [await timeSave(), await timeSave(ADVISORY), await timeSave()];
    for (const gap of GAPS_MS) {
      for (const day of [31, 32, 33]) {
        save('Never shown.', '', `${day} Feb 2024`);
        await sleep(gap);
      }
      times.push(await timeSave());
    }
    return times;
  });
  return [first, ...rounds.flat()];
}

export async function* live({ source, runs }: Bench): AsyncGenerator<Row> {
  const project = temporary(copyProject(source));
  const first = await withLivePreview(project, async (preview) => ({
    startMs: preview.startMs,
    saves: await timeSaves(project, preview, runs),
  }));
  yield { measure: 'From `npm start` to the first page, with no cache', result: seconds(first.startMs) };

  const { saves } = first;
  const quick = saves.filter((ms) => ms <= USUAL_MS).length;
  const worst = Math.max(...saves);
  yield {
    measure: 'From a save to the open page',
    result: `${quick} of ${saves.length} within ${seconds(USUAL_MS)}, median ${seconds(median(saves))}, worst ${seconds(worst)}`,
    target: {
      text: `95%, and none over ${seconds(MOST_MS)}`,
      isMet: quick >= 0.95 * saves.length && worst <= MOST_MS,
    },
    notes: [`in order: ${saves.map((ms) => (ms / 1000).toFixed(1)).join(' ')}`],
  };

  const laterMs = await withLivePreview(project, ({ startMs }) => Promise.resolve(startMs));
  yield { measure: 'From a later `npm start` to the first page', result: seconds(laterMs) };
}
