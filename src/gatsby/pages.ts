import type { GatsbyNode } from 'gatsby';
import path from 'node:path';
import { readSettings } from '../pipeline/settings';
import { displayPath, formatDiagnostic, isError, summarise, type Diagnostic } from '../pipeline/diagnostic';
import type { Outline } from '../pipeline/document';
import { projectFolders } from '../pipeline/folders';
import { isPreview, whyHidden } from '../site/publication';
import { checkOutlines } from '../site/check';
import { writeOutputs } from '../site/outputs';
import { readOutlines } from './nodes';
import { planPages, type PlannedPage } from '../site/plan/pages';
import { saveRecord } from './record';

/** Under `npm start` every page shows all errors and its own file's warnings, and a refused file keeps its address. */
function withProblems(pages: PlannedPage[], documents: Outline[], diagnostics: Diagnostic[]): PlannedPage[] {
  const files = new Map(documents.map(({ route, file }) => [route, displayPath(file)]));
  const planned = new Set(pages.map(({ route }) => route));
  const refused = [...files.keys()].filter((route) => !planned.has(route));
  return [...pages, ...refused.map((route) => ({ route, template: 'not-found' as const, context: {} }))].map(
    (page) => {
      const problems = diagnostics.filter((found) => isError(found) || found.file === files.get(page.route));
      return { ...page, context: { ...page.context, problems } };
    },
  );
}

export const createPages: GatsbyNode['createPages'] = async (args) => {
  const { actions, reporter } = args;
  const isDevelop = process.env.NODE_ENV === 'development';
  const folders = projectFolders();
  const all = readOutlines(args);
  const diagnostics = await checkOutlines(all, folders);
  if (diagnostics.length > 0) reporter.log(diagnostics.map(formatDiagnostic).join('\n'));
  if (diagnostics.some(isError) && !isDevelop)
    reporter.panic(`The content has ${summarise(diagnostics)}, listed above.`);

  const now = new Date();
  const refused = new Set(diagnostics.filter(isError).map(({ file }) => file));
  const documents = all.filter(
    ({ file, meta }) =>
      !refused.has(displayPath(file)) && (isDevelop || isPreview() || !whyHidden(meta, now)),
  );
  const pages = planPages(documents, now);
  for (const { route, template, context } of isDevelop ? withProblems(pages, all, diagnostics) : pages) {
    actions.createPage({ path: route, component: path.resolve(`src/templates/${template}.tsx`), context });
  }

  const { settings } = readSettings(folders);
  const generated = settings ? await writeOutputs({ settings, documents, folders, now }) : [];
  saveRecord('site', { routes: pages.map(({ route }) => route), generated, documents, diagnostics });
};
