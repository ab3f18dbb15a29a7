import fs from 'node:fs';
import { readSettings, standIns, type Company } from '../pipeline/settings';
import { listStatic } from '../pipeline/file/place';
import { projectFolders } from '../pipeline/folders';
import { isPreview } from '../site/publication';
import { writeOutput } from '../site/public-folder';
import { filesOfPage, prune } from './prune';
import { loadRecord, type SiteRecord } from '../gatsby/record';
import { publishManifest, writeReview } from './review';
import { captchaWarning, secureSite } from './security';

/** Written whole, because the adapter would keep the rules of an earlier build. An owner's own rules go first. */
function writeRedirects({ entries }: SiteRecord): void {
  const own = fs.existsSync('static/_redirects') ? [fs.readFileSync('static/_redirects', 'utf8')] : [];
  const rules = entries.flatMap(({ route, meta }) =>
    (meta?.redirectFrom ?? []).map((old) => `${old} ${route} 301`),
  );
  writeOutput('_redirects', [...own, ...rules, ''].join('\n'));
}

function warnOwner(company: Company): void {
  const unreal = standIns(company).join(', ');
  if (unreal)
    console.warn(`warning: site.yaml still has stand-ins for ${unreal}. Replace them before launch.`);
  const warning = captchaWarning();
  if (warning) console.warn(`\n${'!'.repeat(80)}\n${warning}\n${'!'.repeat(80)}\n`);
}

/** The steps after `gatsby build`. They cannot be hooks: the adapter moves the pages after the last hook. */
export async function finishSite(): Promise<void> {
  const folders = projectFolders();
  const { settings: company } = readSettings(folders);
  if (!company) throw new Error('site.yaml was broken while the site was being built.');
  const site = loadRecord('site');
  const copied = listStatic(folders);
  prune(
    'public',
    new Set([...site.routes.flatMap(filesOfPage), ...site.generated, ...loadRecord('bundles'), ...copied]),
  );
  writeRedirects(site);
  await (isPreview() ? writeReview : publishManifest)({ ...site, copied, settings: company });
  const hasAdvisories = site.entries.some(({ meta }) => meta?.kind === 'article' && meta.advisory);
  await secureSite('public', { company, preview: isPreview(), hasAdvisories });
  warnOwner(company);
}
