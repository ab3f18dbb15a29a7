import { FLAW_LIST_PATH } from '../../advisory/links';
import { ADVISORY_DATA_PATH } from '../../inventory/data';
import { SEARCH_INDEX_PATH } from '../../blog/listing';
import { captchaSettings, STAND_IN_PATH } from '../../contact/captcha';
import { STAND_IN_SCRIPT } from '../../contact/stand-in';
import { listStatic } from '../../pipeline/file/place';
import { advisoryArticles } from '../advisories/articles';
import { checkerData } from '../advisories/checker-data';
import { flawRows } from '../advisories/flaw-rows';
import { allCards } from '../cards';
import { categoriesOf, newestFirst, siteCategories } from '../plan/articles';
import type { Site } from '../site';
import { attachmentFiles } from './attachments';
import { brandFiles } from './brand';
import { articleDrawings } from './brand/articles';
import { feedFiles } from './feeds';
import type { Files } from './files';
import { pictureFiles } from './pictures/files';
import { SECURITY_TXT_PATH, securityTxt } from './security-txt';

/** gatsby-plugin-sitemap writes this one. */
const SITEMAP_PATH = '/sitemap-index.xml';

function feeds({ settings, documents, signer }: Site): Files {
  const outlines = newestFirst(documents);
  const names = categoriesOf(outlines);
  const articles = outlines.map(({ route, meta }) => ({
    ...meta,
    route,
    categories: siteCategories(meta.categories, names),
  }));
  return feedFiles({ company: settings, articles, signer });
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
    [ADVISORY_DATA_PATH]: () => JSON.stringify(checkerData(site.documents)),
    [SEARCH_INDEX_PATH]: async () => JSON.stringify(await allCards(site.documents)),
    [FLAW_LIST_PATH]: () => JSON.stringify(flawRows(advisoryArticles(site.documents))),
    [SECURITY_TXT_PATH]: () => securityTxt(site),
    '/robots.txt': () => `User-agent: *\nAllow: /\n\nSitemap: ${site.settings.url}${SITEMAP_PATH}\n`,
  }),
];

/** The files under /static/, whose address holds a digest of their source. One that exists is current, and is not made again. */
const HASHED_OUTPUTS: ((site: Site) => Files | Promise<Files>)[] = [
  pictureFiles,
  articleDrawings,
  attachmentFiles,
];

/** The generated files that a writer may link to. */
export function listedAddresses(site: Site): string[] {
  return [SITEMAP_PATH, ...OUTPUTS.flatMap((output) => Object.keys(output(site)))];
}

/** A file of the same name in static/, such as the owner's own robots.txt, takes a generated one's place. */
export function namedFiles(site: Site): Files {
  const files = Object.assign({}, captchaStandIn(), ...OUTPUTS.map((output) => output(site))) as Files;
  for (const name of listStatic(site.folders)) delete files[`/${name}`];
  return files;
}

export async function hashedFiles(site: Site): Promise<Files> {
  return Object.assign(
    {},
    ...(await Promise.all(HASHED_OUTPUTS.map(async (output) => output(site)))),
  ) as Files;
}
