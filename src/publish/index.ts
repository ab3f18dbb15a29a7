import fs from 'node:fs';
import { readSettings, type Settings } from '../pipeline/settings';
import { listStatic } from '../pipeline/file/place';
import { projectFolders } from '../pipeline/folders';
import { isPreview } from '../site/publication';
import { writeOutput } from '../site/public-folder';
import { planRedirects } from '../site/plan/pages';
import { standIns } from '../site/checks/launch';
import { copySite } from './copy';
import { GENERATED_FOLDER, loadRecord, type SiteRecord } from '../gatsby/record';
import { publishManifest, writeReview } from '../review';
import { captchaWarning, secureSite } from './security';

/** An owner's own rules go first. */
function writeRedirects({ documents }: SiteRecord): void {
  const own = fs.existsSync('static/_redirects') ? [fs.readFileSync('static/_redirects', 'utf8')] : [];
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

/** Makes the finished site in public/ from Gatsby's output, which it leaves as it was. */
export async function publishSite(gatsbyOutput: string): Promise<void> {
  const folders = projectFolders();
  const { settings: company } = readSettings(folders);
  if (!company) throw new Error('site.yaml was broken while the site was being built.');
  const site = loadRecord('site');
  const copied = listStatic(folders);
  fs.renameSync(GENERATED_FOLDER, 'public');
  // A drawing of static/ that is here already has been given the brand's colours.
  const missing = copied.filter((name) => !fs.existsSync(`public/${name}`));
  copySite(gatsbyOutput, site.routes, [...loadRecord('bundles'), ...missing]);
  writeRedirects(site);
  await (isPreview() ? writeReview : publishManifest)({ ...site, copied, settings: company });
  await secureSite('public', { company, preview: isPreview() });
  warnOwner(company);
}
