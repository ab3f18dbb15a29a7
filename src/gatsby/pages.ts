import type { GatsbyNode } from 'gatsby';
import { displayPath, formatDiagnostic, isError, summarise } from '../pipeline/diagnostic';
import { inProject, projectFolders } from '../pipeline/folders';
import { readSettings } from '../pipeline/settings';
import { checkOutlines, checkWithoutOthers } from '../site/check';
import { hashedFiles, namedFiles } from '../site/outputs';
import { illustrationFiles } from '../site/outputs/brand/illustrations';
import type { Files } from '../site/outputs/files';
import { searchFiles } from '../site/outputs/search';
import { planPages, planRedirects } from '../site/plan/pages';
import { isPreview, showsHiddenPages, whyHidden } from '../site/publication';
import { startPublishing } from './adapter';
import { pageProps } from './live/page-props';
import { livePages } from './live/pages';
import { liveState } from './live/state';
import { IS_LIVE } from './nodes';
import { queryOutlines } from './outlines';

export const createPages: GatsbyNode['createPages'] = async (args) => {
  const { actions, reporter } = args;
  const folders = projectFolders();
  const revision = String(args.getNode('revision')?.revision);
  const all = await queryOutlines(args);
  const diagnostics = await checkOutlines(all, folders);
  if (diagnostics.length > 0) reporter.log(diagnostics.map(formatDiagnostic).join('\n'));
  if (diagnostics.some(isError) && !IS_LIVE)
    reporter.panic(`The content has ${summarise(diagnostics)}, listed above.`);

  const now = new Date();
  const refused = new Set(diagnostics.filter(isError).map(({ file }) => file));
  const documents = all.filter(
    ({ file, meta }) =>
      !refused.has(displayPath(file)) && (IS_LIVE || showsHiddenPages() || !whyHidden(meta, now)),
  );
  const planned = planPages(documents, now);
  const pages = IS_LIVE ? livePages(planned, all, diagnostics, revision) : planned;
  for (const { route, template, context } of pages) {
    actions.createPage({ path: route, component: inProject(`src/templates/${template}.tsx`), context });
  }

  const { settings } = readSettings(folders);
  const site = settings && { settings, documents, folders, now };
  if (IS_LIVE) {
    if (site)
      liveState.files = { ...namedFiles(site), ...(await hashedFiles(site)), ...illustrationFiles(site) };
    let search: Promise<Files> | undefined;
    liveState.searchFiles = () => (search ??= searchFiles({ documents }));
    liveState.pages = new Map(
      pages.map((page) => [page.route, { template: page.template, props: () => pageProps(args, page) }]),
    );
    liveState.redirects = planRedirects(documents);
    liveState.revision = revision;
  } else {
    if (!site) throw new Error('site.yaml was broken while the site was being built.');
    const isPublicPreview = isPreview() && !showsHiddenPages();
    startPublishing({
      ...site,
      routes: pages.map(({ route }) => route),
      diagnostics: isPublicPreview ? await checkWithoutOthers(documents, folders) : diagnostics,
      leftOut: all.length - documents.length,
    });
  }
};
