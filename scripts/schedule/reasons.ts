import { parse } from 'node-html-parser';
import { isoDay } from '../../src/calendar/day';
import { readOutline } from '../../src/pipeline/document';
import type { Folders } from '../../src/pipeline/folders';
import { readSettings } from '../../src/pipeline/settings';
import { listPlaces } from '../../src/site/check';
import { SECURITY_TXT_PATH } from '../../src/site/outputs/security-txt';
import { whyHidden } from '../../src/site/publication';

const RENEW_BEFORE = 30 * 24 * 60 * 60 * 1000;
const PATIENCE = 30_000;

async function download(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  if (response?.ok) return response.text();
  const cause = response ? `answered ${response.status}` : 'could not be reached';
  throw new Error(`${url} ${cause}. Fix: Check "url" in site.yaml, and that the site is public.`);
}

async function missingArticles(site: string, folders: Folders, now: Date): Promise<string[]> {
  const addresses = parse(await download(`${site}/sitemap-0.xml`)).querySelectorAll('loc');
  if (addresses.length === 0) throw new Error(`${site}/sitemap-0.xml lists no page.`);
  const live = new Set(addresses.map(({ text }) => new URL(text).pathname));
  return listPlaces(folders).flatMap((place) => {
    if (live.has(place.route)) return [];
    const { meta } = readOutline(place);
    const isDue = meta?.kind === 'article' && !whyHidden(meta, now);
    return isDue ? `${place.route} is due since ${isoDay(meta.date)}` : [];
  });
}

async function expiringSecurityTxt(site: string, now: Date): Promise<string[]> {
  const url = site + SECURITY_TXT_PATH;
  const expires = new Date(/^Expires: *(\S+)/im.exec(await download(url))?.[1] ?? '');
  if (Number.isNaN(expires.getTime())) throw new Error(`${url} has no expiry date.`);
  const isNear = expires.getTime() - now.getTime() < RENEW_BEFORE;
  return isNear ? [`security.txt expires on ${isoDay(expires.toISOString())}`] : [];
}

/**
 * What a build would bring up to date, as sentences that stay the same from day to day. They come from
 * comparing the content with the live site, so a run that was skipped is made up for by the next.
 */
export async function reasonsToBuild(folders: Folders, now: Date): Promise<string[]> {
  const { settings } = readSettings(folders);
  if (!settings) throw new Error('site.yaml has an error. Fix: Run `npm run check`.');
  return [
    ...(await missingArticles(settings.url, folders, now)),
    ...(await expiringSecurityTxt(settings.url, now)),
  ];
}
