import type { Bench } from '../bench';
import { generateArticles } from '../builds/articles';
import { astroProject } from '../builds/astro';
import { SAMPLE_MS } from '../builds/memory';
import { buildCold, gatsbyProject, rebuild, type Built } from '../builds/project';
import { KB, times, type Row } from '../row';

const MB = KB * KB;
const MOST_MEMORY = KB * MB;
const REBUILD_SHARE = 0.6;

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

function memoryRow(ours: number | null, astro: number | null): Row {
  const measure = 'Peak memory of the large cold build';
  if (ours === null || astro === null)
    return { measure, result: "not measured, because it needs Linux's /proc" };
  return {
    measure,
    result: `${Math.round(ours / MB)} MB`,
    baseline: `Astro ${Math.round(astro / MB)} MB`,
    target: { text: "at most 1 GB, and no more than Astro's", isMet: ours <= Math.min(MOST_MEMORY, astro) },
    notes: [`PSS of the whole process tree, sampled every ${SAMPLE_MS} ms`],
  };
}

export async function* build({ articles, realArticles, runs, source, ...sites }: Bench): AsyncGenerator<Row> {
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
  const msPerArticle = ({ small, large }: Record<'small' | 'large', Built>): number =>
    (large.cold.ms - small.cold.ms) / (articles - realArticles);
  const describe = (pair: typeof ours): string =>
    `${msPerArticle(pair).toFixed(1)} ms (${seconds(pair.small.cold.ms)} to ${seconds(pair.large.cold.ms)})`;
  yield {
    measure: `Cold build, added time per article from ${realArticles} to ${articles}`,
    result: describe(ours),
    baseline: `Astro ${describe(astro)}`,
    target: { text: "no more than Astro's", isMet: msPerArticle(ours) <= msPerArticle(astro) },
  };
  yield memoryRow(ours.large.cold.peakBytes, astro.large.cold.peakBytes);

  const { ms } = await rebuild(ours.large);
  const { ms: astroMs } = await rebuild(astro.large);
  yield {
    measure: `Rebuild after one edit at ${articles} articles`,
    result: `${seconds(ms)}, ${times(ms, astroMs)}`,
    baseline: `Astro ${seconds(astroMs)}`,
    target: { text: `at most ${REBUILD_SHARE} times`, isMet: ms <= REBUILD_SHARE * astroMs },
  };
}
