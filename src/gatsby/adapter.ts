import type { IAdapter } from 'gatsby';
import { publishGenerated, publishPages } from '../publish';
import { captchaWarning } from '../publish/security';
import { standIns } from '../site/checks/launch';
import type { PlannedSite } from '../site/site';
import { bundles, checkContentHash } from './bundles';

let started: { site: PlannedSite; generating: Promise<void> } | undefined;

export function startPublishing(site: PlannedSite): void {
  started = { site, generating: publishGenerated(site) };
}

export function plannedSite(): PlannedSite {
  if (!started) throw new Error('The pages are not planned yet.');
  return started.site;
}

/** Gatsby's last step. Netlify's own adapter would move the pages, which a warm build needs in place. */
export const adapter: IAdapter = {
  name: 'src/publish',
  async adapt({ reporter }) {
    const site = plannedSite();
    checkContentHash();
    await started?.generating;
    await publishPages(site, bundles);

    const unreal = standIns(site.settings).join(', ');
    if (unreal) reporter.warn(`site.yaml still has stand-ins for ${unreal}. Replace them before launch.`);
    const warning = captchaWarning();
    if (warning) reporter.warn(`\n${'!'.repeat(80)}\n${warning}\n${'!'.repeat(80)}\n`);
  },
};
