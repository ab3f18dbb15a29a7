import fs from 'node:fs';
import path from 'node:path';
import { isError, type Diagnostic } from '../pipeline/diagnostic';
import { projectFolders } from '../pipeline/folders';
import { htmlOfPage, NEXT_SITE, writeOutput } from '../site/public-folder';
import { NOT_FOUND_ROUTE } from '../site/plan/pages';
import { previewBar, REVIEW_ROUTE, SOURCES_SCRIPT_PATH, sourcesScript } from './bar';
import { compareSites, shortSummary } from './compare';
import { dataPath, MANIFEST_PATH } from './format';
import { renderReview } from './page/render';
import { openPublished } from './published';
import { manifestOf, takeSnapshot, type BuiltSite } from './snapshot';
import { cachedWords } from './words-cache';

function readPage(route: string): string {
  return fs.readFileSync(path.join(NEXT_SITE, htmlOfPage(route)), 'utf8');
}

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
export function publishManifest(site: BuiltSite): void {
  const words = cachedWords();
  const snapshot = takeSnapshot(site, readPage, words.read);
  words.save();
  for (const { digest, json } of snapshot.pages) writeOutput(dataPath(digest), json);
  writeOutput(MANIFEST_PATH, JSON.stringify(manifestOf(snapshot)));
}

/** For a preview: the review page, and the bar and noindex on every other page. */
export async function writeReview(site: BuiltSite): Promise<void> {
  const snapshot = takeSnapshot(site, readPage);
  const published = await openPublished(process.env.REVIEW_BASE_URL?.trim() || process.env.URL);
  const outcome = 'problem' in published ? published : await compareSites(published, snapshot);
  if ('problem' in outcome) console.warn(`warning: ${REVIEW_ROUTE} shows no comparison. ${outcome.problem}`);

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
  if (sourceUrls.size > 0) writeOutput(SOURCES_SCRIPT_PATH, sourcesScript(sourceUrls));
  const leftOutNote = site.leftOut > 0 ? `. ${site.leftOut} unpublished left out` : '';
  const withBar = previewBar(shortSummary(outcome) + leftOutNote, sourceUrls);
  writeOutput(
    htmlOfPage(REVIEW_ROUTE),
    withBar(renderReview(review, readPage(NOT_FOUND_ROUTE)), REVIEW_ROUTE),
  );
  for (const route of site.routes) writeOutput(htmlOfPage(route), withBar(readPage(route), route));
}
