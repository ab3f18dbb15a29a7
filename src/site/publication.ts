import type { Meta } from '../pipeline/kinds';

export type HiddenReason = 'draft' | 'scheduled';

/** Why production leaves this page out, or null if it is published. */
export function whyHidden(meta: Meta | null, now: Date): HiddenReason | null {
  if (meta?.draft) return 'draft';
  return meta?.kind === 'article' && new Date(meta.date) > now ? 'scheduled' : null;
}

/** Anything but Netlify's two preview contexts is production, so that a slip never publishes a draft. */
export function isPreview(context = process.env.CONTEXT): boolean {
  return context === 'deploy-preview' || context === 'branch-deploy';
}
