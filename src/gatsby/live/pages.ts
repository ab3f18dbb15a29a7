import { displayPath, isError, type Diagnostic } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import type { LiveContext } from '../../site/live';
import type { PlannedPage } from '../../site/plan/planned-page';

/**
 * The pages under `npm start`. Each shows all errors, and the warnings of its own file and of the YAML files that
 * pages share. A refused file keeps its address.
 * A new revision in the context makes Gatsby run the page's query again.
 */
export function livePages(
  pages: PlannedPage[],
  documents: Outline[],
  diagnostics: Diagnostic[],
  revision: string,
): PlannedPage[] {
  const files = new Map(documents.map(({ route, file }) => [route, displayPath(file)]));
  const planned = new Set(pages.map(({ route }) => route));
  const refused = [...files.keys()]
    .filter((route) => !planned.has(route))
    .map((route): PlannedPage => ({ route, template: 'not-found', context: { isRefused: true } }));
  return [...pages, ...refused].map(({ route, template, context }) => {
    const problems = diagnostics.filter(
      (found) => isError(found) || found.file === files.get(route) || found.file.endsWith('.yaml'),
    );
    return {
      route,
      template,
      context: { ...context, live: { template, revision, problems } satisfies LiveContext },
    };
  });
}
