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

/** The owner's word that Netlify asks for a login before it shows a preview. A build cannot find that out. */
export function previewsArePrivate(env = process.env): boolean {
  return env.PREVIEWS_ARE_PRIVATE?.trim().toLowerCase() === 'true';
}

/** Whether a build holds drafts and scheduled pages. The address of a preview on Netlify can be guessed. */
export function showsHiddenPages(env = process.env): boolean {
  return isPreview(env.CONTEXT ?? '') && (!env.NETLIFY || previewsArePrivate(env));
}
