import { entryPath, identityOf, type Identified } from '../../advisory/identity';
import { createReport, displayPath, quoted, type Diagnostic } from '../../pipeline/diagnostic';
import { lineOfValue, type Outline } from '../../pipeline/document';
import { ignoreNewerValue } from '../../pipeline/edits/newer-keys';
import type { Folders } from '../../pipeline/folders';
import { groupsOf } from '../../text/groups-of';
import { newestFirst } from '../plan/articles';

/** A CSAF file's name keeps no punctuation but hyphens. */
const keyOf = (article: Identified): string =>
  (article.advisory ? entryPath(article) : article.route).replace(/[^a-z\d-]+/g, '_');

/** Two articles with one identity would be one entry to a feed reader, and one CSAF file. */
export function checkIdentities(outlines: Outline[], folders: Folders): Diagnostic[] {
  const articles = newestFirst(outlines).map(({ file, route, meta }) => ({ ...meta, file, route }));
  return groupsOf(articles, keyOf).flatMap((same) =>
    same.flatMap((article) => {
      const rival = same.find((other) => other !== article);
      // Without an id, a shared identity is a shared address, which has its own error.
      if (!rival || !article.advisory?.id) return [];
      const report = createReport(article.file);
      report.error(
        lineOfValue(article.file, 'advisory.id', folders),
        `The id ${quoted(identityOf(article))} already stands for ${displayPath(rival.file)} in feeds and CSAF.`,
        'Give the newer advisory an id of its own.',
        ignoreNewerValue('advisory.id'),
      );
      return report.diagnostics;
    }),
  );
}
