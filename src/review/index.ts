import path from 'node:path';
import { isError, type Diagnostic } from '../pipeline/diagnostic';
import { projectFolders } from '../pipeline/folders';
import type { Files } from '../site/outputs/files';
import { htmlOfPage } from '../site/public-folder';
import type { PlannedSite } from '../site/site';
import { NOT_FOUND_ROUTE } from '../site/plan/pages';
import { previewBar, REVIEW_ROUTE, SOURCES_SCRIPT_PATH, sourcesScript } from './bar';
import { compareSites, shortSummary } from './compare';
import { dataPath, MANIFEST_PATH } from './format';
import { renderReview } from './page/render';
import { openPublished } from './published';
import { manifestOf, takeSnapshot } from './snapshot';
import { cachedWords } from './words-cache';

/** Gives a route's built markup. */
type HtmlOf = (route: string) => string;

/** A content folder outside the project is reported by its whole path, which a public page must not show. */
function publicWarnings(diagnostics: Diagnostic[]): Diagnostic[] {
  const { content } = projectFolders();
  const shorten = (text: string): string => text.replaceAll(content, path.basename(content));
  return diagnostics
    .filter((found) => !isError(found))
    .map((found) => ({
      ...found,
      file: shorten(found.file),
      cause: shorten(found.cause),
      fix: shorten(found.fix),
    }));
}

/** For production: what later previews compare themselves with. */
export function manifestFiles(site: PlannedSite, htmlOf: HtmlOf): Files {
  const words = cachedWords();
  const snapshot = takeSnapshot(site, htmlOf, words.read);
  words.save();
  return {
    ...Object.fromEntries(snapshot.pages.map(({ digest, json }) => [dataPath(digest), () => json])),
    [MANIFEST_PATH]: () => JSON.stringify(manifestOf(snapshot)),
  };
}

/** For a preview: the review page, and the bar and noindex on every other page. */
export async function previewFiles(site: PlannedSite, htmlOf: HtmlOf): Promise<Files> {
  const snapshot = takeSnapshot(site, htmlOf);
  const published = await openPublished(process.env.REVIEW_BASE_URL?.trim() || process.env.URL);
  const outcome = 'problem' in published ? published : await compareSites(published, snapshot);
  if ('problem' in outcome) console.warn(`${REVIEW_ROUTE} shows no comparison. ${outcome.problem}`);

  const review = {
    company: site.settings.name,
    outcome,
    warnings: publicWarnings(site.diagnostics),
    hidden: snapshot.hidden,
    leftOut: site.leftOut,
  };
  const sourceUrls = new Map(
    [...snapshot.pages, ...snapshot.hidden].flatMap(({ route, sourceUrl }) =>
      sourceUrl ? [[route, sourceUrl]] : [],
    ),
  );
  const leftOutNote = site.leftOut > 0 ? `. ${site.leftOut} unpublished left out` : '';
  const withBar = previewBar(shortSummary(outcome) + leftOutNote, sourceUrls);
  return {
    ...Object.fromEntries(
      site.routes.map((route) => [htmlOfPage(route), () => withBar(htmlOf(route), route)]),
    ),
    [htmlOfPage(REVIEW_ROUTE)]: () => withBar(renderReview(review, htmlOf(NOT_FOUND_ROUTE)), REVIEW_ROUTE),
    ...(sourceUrls.size > 0 && { [SOURCES_SCRIPT_PATH]: () => sourcesScript(sourceUrls) }),
  };
}
