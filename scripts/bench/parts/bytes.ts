import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { FLAWS_PER_PAGE } from '../../../src/advisory/listing';
import { ARTICLE, PAGES, type Bench } from '../bench';
import { visit } from '../browser/chromium';
import { withFirstCards } from '../browser/rewrites';
import { withSite, type Rewrite, type Served } from '../browser/server';
import { generateAdvisories } from '../builds/advisories';
import { buildCold, gatsbyProject } from '../builds/project';
import { KB, kilobytes, type Row } from '../row';
import { sum } from '../statistics';

const GATSBY_FLOOR = 67 * KB;
const MOST_GROWTH = 0.05;

/** What a first visit requests before any interaction. */
function firstLoad(root: string, route: string, rewrite?: Rewrite): Promise<Served[]> {
  return withSite(
    root,
    ({ url, served }) => visit(url + route, 'full', () => Promise.resolve(served)),
    rewrite,
  );
}

async function firstLoadBytes(root: string, route: string, rewrite?: Rewrite): Promise<number> {
  return sum((await firstLoad(root, route, rewrite)).map((file) => file.bytes));
}

async function scriptRow(root: string, route: string): Promise<Row> {
  const needed = (await firstLoad(root, route)).filter(
    ({ name, isPrefetch }) => name.endsWith('.js') && !isPrefetch,
  );
  const size = sum(needed.map(({ name }) => gzipSync(fs.readFileSync(path.join(root, name))).length));
  const most = route === '/contact' ? 120 : 88;
  return {
    measure: `JavaScript of ${route}, gzipped`,
    result: `${kilobytes(size)} in ${needed.length} files, the floor plus ${kilobytes(size - GATSBY_FLOOR)}`,
    baseline: `Gatsby's floor ${GATSBY_FLOOR / KB} KB (fixed)`,
    target: { text: `at most ${most} KB`, isMet: size <= most * KB },
  };
}

function growthRow(measure: string, after: number, before: number, baseline: string): Row {
  const growth = after / before - 1;
  return {
    measure,
    result: `${kilobytes(after)}, ${growth < 0 ? '' : '+'}${(growth * 100).toFixed(1)}%`,
    baseline: `${kilobytes(before)} ${baseline}`,
    target: { text: `within ${MOST_GROWTH * 100}%`, isMet: Math.abs(growth) <= MOST_GROWTH },
  };
}

export async function* bytes({ articles, realArticles, source, ...sites }: Bench): AsyncGenerator<Row> {
  const small = (await sites.small()).site;
  for (const route of [...PAGES, ARTICLE]) yield await scriptRow(small, route);

  const large = (await sites.large()).site;
  for (const route of [ARTICLE, '/', '/blog']) {
    // A full page of the blog has more cards than the small site has articles.
    const after = await firstLoadBytes(
      large,
      route,
      route === '/blog' ? withFirstCards(realArticles) : undefined,
    );
    const before = await firstLoadBytes(small, route);
    yield growthRow(`First load of ${route} at ${articles} articles`, after, before, `at ${realArticles}`);
  }

  const onePage = await buildCold(gatsbyProject(source, generateAdvisories(FLAWS_PER_PAGE)));
  yield growthRow(
    `First load of /advisories at ${articles} flaws`,
    await firstLoadBytes((await sites.advisories()).site, '/advisories'),
    await firstLoadBytes(onePage.site, '/advisories'),
    'with one full page of them',
  );
}
