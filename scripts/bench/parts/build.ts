import { satisfies } from 'semver';
import type { Bench } from '../bench';
import { generateArticles } from '../builds/articles';
import { astroProject } from '../builds/astro';
import { SAMPLE_MS } from '../builds/memory';
import { buildCold, gatsbyProject, rebuild, type Built } from '../builds/project';
import { KB, times, type Row } from '../row';

const ASTRO_NEEDS = '>=22.23.4';
const MB = KB * KB;
const MOST_MEMORY = 970 * MB;

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

function timeRow(measure: string, ms: number, baseline: string, baselineMs: number, most: number): Row {
  return {
    measure,
    result: `${seconds(ms)}, ${times(ms, baselineMs)}`,
    baseline: `${baseline} ${seconds(baselineMs)}`,
    target: { text: `at most ${most} times`, isMet: ms <= most * baselineMs },
  };
}

function memoryRow(ours: number | null, astro: number | null): Row {
  const measure = 'Peak memory of the large cold build';
  if (ours === null || astro === null)
    return { measure, result: "not measured, because it needs Linux's /proc" };
  return {
    measure,
    result: `${Math.round(ours / MB)} MB`,
    baseline: `Astro ${Math.round(astro / MB)} MB`,
    target: { text: 'at most 970 MB', isMet: ours <= MOST_MEMORY },
    notes: [`PSS of the whole process tree, sampled every ${SAMPLE_MS} ms`],
  };
}

export async function* build({ articles, realArticles, runs, source, ...sites }: Bench): AsyncGenerator<Row> {
  if (!satisfies(process.version, ASTRO_NEEDS))
    throw new Error(
      `Astro needs Node ${ASTRO_NEEDS}, and both builds must run on one Node. Fix: Use Node 24.`,
    );
  const generated = generateArticles(articles);
  // The real articles use this site's components, so Astro gets generated ones in their place.
  const few = generated.slice(0, realArticles);
  // A first build also reads the tools from disk, which would slow the small site and so lower the time per article.
  if (runs > 1)
    for (const project of [gatsbyProject(source, []), astroProject(few)]) await buildCold(project);

  const ours = { small: await sites.small(), large: await sites.large() };
  const astro = {
    small: await buildCold(astroProject(few)),
    large: await buildCold(astroProject(generated)),
  };
  yield { measure: 'Cold build of the shipped site', result: seconds(ours.small.cold.ms) };
  yield timeRow(`Cold build at ${articles} articles`, ours.large.cold.ms, 'Astro', astro.large.cold.ms, 2.5);
  const msPerArticle = ({ small, large }: Record<'small' | 'large', Built>): number =>
    (large.cold.ms - small.cold.ms) / (articles - realArticles);
  const describe = (pair: typeof ours): string =>
    `${msPerArticle(pair).toFixed(1)} ms (${seconds(pair.small.cold.ms)} to ${seconds(pair.large.cold.ms)})`;
  yield {
    measure: `Cold build, added time per article from ${realArticles} to ${articles}`,
    result: `${describe(ours)}, ${times(msPerArticle(ours), msPerArticle(astro))}`,
    baseline: `Astro ${describe(astro)}`,
    target: { text: 'at most 1 time', isMet: msPerArticle(ours) <= msPerArticle(astro) },
  };
  yield memoryRow(ours.large.cold.peakBytes, astro.large.cold.peakBytes);

  const { ms } = await rebuild(ours.large);
  const { ms: astroMs } = await rebuild(astro.large);
  yield timeRow(`Rebuild after one edit at ${articles} articles`, ms, 'Astro', astroMs, 0.9);
}
