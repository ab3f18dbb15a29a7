import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { ARTICLE, PAGES, type Bench } from '../bench';
import { visit } from '../browser/chromium';
import { withFirstCards } from '../browser/rewrites';
import { withSite, type Rewrite, type Served } from '../browser/server';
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
  const allowance = route === '/contact' ? 65 : 25;
  return {
    measure: `JavaScript of ${route}, gzipped`,
    result: `${kilobytes(size)} in ${needed.length} files, the floor plus ${kilobytes(size - GATSBY_FLOOR)}`,
    baseline: `Gatsby's floor ${GATSBY_FLOOR / KB} KB (fixed)`,
    target: { text: `plus at most ${allowance} KB`, isMet: size <= GATSBY_FLOOR + allowance * KB },
  };
}

export async function* bytes({ articles, realArticles, ...sites }: Bench): AsyncGenerator<Row> {
  const small = (await sites.small()).site;
  for (const route of [...PAGES, ARTICLE, '/advisories']) yield await scriptRow(small, route);

  const large = (await sites.large()).site;
  for (const route of [ARTICLE, '/', '/blog']) {
    const before = await firstLoadBytes(small, route);
    const whole = await firstLoadBytes(large, route);
    const after =
      route === '/blog' ? await firstLoadBytes(large, route, withFirstCards(realArticles)) : whole;
    const growth = after / before - 1;
    yield {
      measure: `First load of ${route} at ${articles} articles`,
      result: `${kilobytes(after)}, ${growth < 0 ? '' : '+'}${(growth * 100).toFixed(1)}%`,
      baseline: `${kilobytes(before)} at ${realArticles}`,
      target: { text: `within ${MOST_GROWTH * 100}%`, isMet: Math.abs(growth) <= MOST_GROWTH },
      notes:
        after === whole ? [] : [`served with its first ${realArticles} cards; with all, ${kilobytes(whole)}`],
    };
  }
}
