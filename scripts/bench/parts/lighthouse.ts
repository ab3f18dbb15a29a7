import { retry } from 'es-toolkit';
import fs from 'node:fs';
import path from 'node:path';
import { htmlOfPage } from '../../../src/site/public-folder';
import { PAGES, type Bench } from '../bench';
import { withBrowser } from '../browser/chromium';
import { withSite } from '../browser/server';
import { MONTH } from '../builds/month';
import { buildCold, gatsbyProject, type Built } from '../builds/project';
import { startNode } from '../command';
import type { Row } from '../row';
import { median, sample } from '../statistics';
import { toolFile } from '../tools';

const TARGETS = { performance: 97, accessibility: 100, 'best-practices': 100, seo: 100 };

interface Report {
  categories: Record<string, { score: number | null; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { title: string; score: number | null; displayValue?: string }>;
}

/** Lighthouse's defaults are a phone with simulated throttling. */
function audit(url: string, folder: string): Promise<Report> {
  const file = path.join(folder, 'lighthouse.json');
  return withBrowser(async (browser) => {
    const { hostname, port } = new URL(browser.wsEndpoint());
    const flags = [
      `--hostname=${hostname}`,
      `--port=${port}`,
      '--output=json',
      `--output-path=${file}`,
      '--disable-full-page-screenshot',
      '--no-enable-error-reporting',
    ];
    await startNode([toolFile('lighthouse/cli/index.js'), url, ...flags], folder).done;
    return JSON.parse(fs.readFileSync(file, 'utf8')) as Report;
  });
}

function score(report: Report, category: string): number {
  return Math.round((report.categories[category]?.score ?? 0) * 100);
}

/** The audits that cost a category points. */
function failures({ categories, audits }: Report, category: string): string[] {
  return (categories[category]?.auditRefs ?? []).flatMap(({ id, weight }) => {
    const result = audits[id];
    if (!result || weight === 0 || result.score === 1) return [];
    return `${category}: ${id} (${result.displayValue ?? result.title})`;
  });
}

function toRow(route: string, reports: Report[]): Row {
  const results = Object.entries(TARGETS).map(([category, target]) => {
    const scores = reports.map((report) => score(report, category));
    const worst = reports[scores.indexOf(Math.min(...scores))];
    const spread = new Set(scores).size > 1 ? ` (${scores.join(', ')})` : '';
    const isMet = median(scores) >= target;
    return {
      text: `${category} ${median(scores)}${spread}`,
      isMet,
      notes: isMet || !worst ? [] : failures(worst, category),
    };
  });
  return {
    measure: `Lighthouse mobile on ${route}, median of ${reports.length}`,
    result: results.map(({ text }) => text).join(', '),
    target: { text: Object.values(TARGETS).join(', '), isMet: results.every(({ isMet }) => isMet) },
    notes: results.flatMap(({ notes }) => notes),
  };
}

async function auditPage({ folder, site }: Built, route: string, runs: number): Promise<Row> {
  if (!fs.existsSync(path.join(site, htmlOfPage(route))))
    throw new Error(`The site has no page at ${route}.`);
  // Now and then Chromium's trace misses the start of the visit, and Lighthouse then gives no score at all.
  const lostTrace = { retries: 2, shouldRetry: (error: unknown) => String(error).includes('NO_NAVSTART') };
  const visit = (url: string): Promise<Report> => retry(() => audit(url + route, folder), lostTrace);
  return toRow(route, await withSite(site, ({ url }) => sample(runs, () => visit(url))));
}

export async function* lighthouse({ runs, small, source }: Bench): AsyncGenerator<Row> {
  for (const route of PAGES) yield await auditPage(await small(), route, runs);
  yield await auditPage(await buildCold(gatsbyProject(source, [MONTH])), `/blog/${MONTH.slug}`, runs);
}
