import fs from 'node:fs';
import path from 'node:path';
import { readSettings, type Settings } from '../pipeline/settings';
import { listStatic } from '../pipeline/file/place';
import { projectFolders } from '../pipeline/folders';
import { isPreview } from '../site/publication';
import { BUILD_FOLDER, NEXT_SITE, OLD_SITE, writeOutput } from '../site/public-folder';
import { planRedirects } from '../site/plan/pages';
import { standIns } from '../site/checks/launch';
import { decode } from '../text/decode';
import { copySite } from './copy';
import { loadRecord, type SiteRecord } from '../site/record';
import { publishManifest, writeReview } from '../review';
import { captchaWarning, secureSite } from './security';

/** An owner's own rules go first. */
function writeRedirects({ documents }: SiteRecord): void {
  const own = fs.existsSync('static/_redirects') ? [decode(fs.readFileSync('static/_redirects'))] : [];
  const rules = [...planRedirects(documents)].map(([old, route]) => `${old} ${route} 301`);
  writeOutput('_redirects', [...own, ...rules, ''].join('\n'));
}

function warnOwner(company: Settings): void {
  const unreal = standIns(company).join(', ');
  if (unreal)
    console.warn(`warning: site.yaml still has stand-ins for ${unreal}. Replace them before launch.`);
  const warning = captchaWarning();
  if (warning) console.warn(`\n${'!'.repeat(80)}\n${warning}\n${'!'.repeat(80)}\n`);
}

/** No system call that Node offers swaps two folders, so for an instant there is none. There is never half of one. */
function replacePublic(): void {
  if (fs.existsSync('public')) fs.renameSync('public', OLD_SITE);
  fs.renameSync(NEXT_SITE, 'public');
}

/** Finishes the site from Gatsby's output, which it leaves as it was, and only then puts it in public/. */
export async function publishSite(): Promise<void> {
  const folders = projectFolders();
  const { settings: company } = readSettings(folders);
  if (!company) throw new Error('site.yaml was broken while the site was being built.');
  const site = loadRecord('site', BUILD_FOLDER);
  const copied = listStatic(folders);
  // A drawing of static/ that is here already has been given the brand's colours.
  const missing = copied.filter((name) => !fs.existsSync(path.join(NEXT_SITE, name)));
  copySite(path.join(BUILD_FOLDER, 'public'), site.routes, [
    ...loadRecord('bundles', BUILD_FOLDER),
    ...missing,
  ]);
  writeRedirects(site);
  await (isPreview() ? writeReview : publishManifest)({ ...site, copied, settings: company });
  await secureSite(NEXT_SITE, { company, preview: isPreview() });
  replacePublic();
  warnOwner(company);
}
