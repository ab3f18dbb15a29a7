import fs from 'node:fs';
import path from 'node:path';
import pMap from 'p-map';
import { FLAW_LIST_PATH } from '../../advisory/links';
import { ADVISORY_DATA_PATH, advisoryData } from '../../advisory/inventory/data';
import { SEARCH_INDEX_PATH } from '../../blog/listing';
import { captchaSettings, STAND_IN_PATH } from '../../contact/captcha';
import { STAND_IN_SCRIPT } from '../../contact/stand-in';
import { advisoryArticles } from '../advisories/articles';
import { flawRows } from '../advisories/flaw-rows';
import { allCards } from '../cards';
import { categoriesOf, newestFirst, siteCategories } from '../plan/articles';
import { writeOutput } from '../public-folder';
import type { Site } from '../site';
import { attachmentFiles } from './attachments';
import { advisoryCardFiles, brandFiles } from './brand';
import { feedFiles } from './feeds';
import type { Files } from './files';
import { pictureFiles } from './pictures/files';
import { searchFiles } from './search';
import { SECURITY_TXT_PATH, securityTxt } from './security-txt';

/** gatsby-plugin-sitemap writes this one. */
export const SITEMAP_PATH = '/sitemap-index.xml';

function feeds({ settings, documents }: Site): Files {
  const outlines = newestFirst(documents);
  const names = categoriesOf(outlines);
  const articles = outlines.map(({ route, meta }) => ({
    ...meta,
    route,
    categories: siteCategories(meta.categories, names),
  }));
  return feedFiles({ company: settings, articles });
}

/** Only a build with no key, outside Netlify, carries the stand-in for reCAPTCHA. */
export function captchaStandIn(): Files {
  const isUsed = captchaSettings().scriptUrl === STAND_IN_PATH && !process.env.NETLIFY;
  return isUsed ? { [STAND_IN_PATH]: () => STAND_IN_SCRIPT } : {};
}

/** The files at addresses that last. The link check, publishing and /review all read this list. */
const OUTPUTS: ((site: Site) => Files)[] = [
  brandFiles,
  feeds,
  (site) => ({
    [ADVISORY_DATA_PATH]: () =>
      JSON.stringify(
        advisoryData(newestFirst(site.documents).map(({ route, meta }) => ({ ...meta, route }))),
      ),
    [SEARCH_INDEX_PATH]: async () => JSON.stringify(await allCards(site.documents)),
    [FLAW_LIST_PATH]: () => JSON.stringify(flawRows(advisoryArticles(site.documents))),
    [SECURITY_TXT_PATH]: () => securityTxt(site),
    '/robots.txt': () => `User-agent: *\nAllow: /\n\nSitemap: ${site.settings.url}${SITEMAP_PATH}\n`,
  }),
];

/** The files under /static/, whose address holds a digest of their source. One that exists is current, and is not made again. */
const HASHED_OUTPUTS: ((site: Site) => Files | Promise<Files>)[] = [
  pictureFiles,
  advisoryCardFiles,
  attachmentFiles,
];

/** The generated files that a writer may link to. */
export function listedAddresses(site: Site): string[] {
  return [SITEMAP_PATH, ...OUTPUTS.flatMap((output) => Object.keys(output(site)))];
}

function namedFiles(site: Site): Files {
  return Object.assign({}, captchaStandIn(), ...OUTPUTS.map((output) => output(site))) as Files;
}

/** Every generated file but the search index, whose names are known only once it is made. */
export async function allOutputs(site: Site): Promise<Files> {
  const hashed = await Promise.all(HASHED_OUTPUTS.map(async (output) => output(site)));
  return Object.assign(namedFiles(site), ...hashed) as Files;
}

/** Writes every generated file under public/, and returns their addresses. */
export async function writeOutputs(site: Site): Promise<string[]> {
  const [others, search] = await Promise.all([allOutputs(site), searchFiles(site)]);
  const files = { ...others, ...search };
  const isCurrent = (address: string): boolean =>
    address.startsWith('/static/') && fs.existsSync(path.join('public', address));
  const wanted = Object.entries(files).filter(([address]) => !isCurrent(address));
  // Two at a time keep two cores busy and the memory low.
  await pMap(wanted, async ([address, make]) => writeOutput(address, await make()), { concurrency: 2 });
  return Object.keys(files);
}
