import path from 'node:path';
import { createReport, displayPath, quoted, type Diagnostic } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { canBeDraft, stemOf } from '../../pipeline/file/place';
import { SEARCH_ROUTE } from '../../search/address';

/** Pages that exist whatever the content folder holds. A file in pages/ may give their words. */
export const SCREENS = ['/', '/blog', '/contact'];

const RESERVED =
  /^\/(?:blog\/page(?:\/|$)|(?:advisories|review|404|500|api|static|page-data|images)(?:\/|$))/;

/** The part of a file's path that its address is made from. */
function nameOf(file: string, route: string): string {
  const parts = stemOf(file).split(path.sep);
  return parts.slice(1 - route.split('/').length).join('/');
}

/** One address leads to one page. */
export function checkRoutes(outlines: Outline[]): Diagnostic[] {
  const owners = new Map<string, Outline[]>();
  for (const outline of outlines) owners.set(outline.route, [...(owners.get(outline.route) ?? []), outline]);
  const redirected = new Map<string, Outline>();

  return outlines.flatMap((outline) => {
    const { file, route, meta } = outline;
    const report = createReport(file);
    const rival = owners.get(route)?.find((other) => other !== outline);
    if (/.\/$|\/\//.test(route)) {
      report.error(
        1,
        "The file's name gives no address.",
        'Name it with letters a to z, digits and hyphens.',
      );
    } else if (rival) {
      report.error(
        1,
        `This file and ${displayPath(rival.file)} are both the route ${route}.`,
        'Rename or remove one.',
      );
    } else if (RESERVED.test(route) || (SCREENS.includes(route) && meta && meta.kind !== 'page')) {
      report.error(1, `The route ${route} belongs to the site itself.`, 'Rename the file.');
    }
    // A name in another script, such as Tamil, would lose its letters without a word.
    const lost = nameOf(file, route)
      .normalize('NFKD')
      .match(/(?![a-z])\p{L}[\p{L}\p{M}]*/iu)?.[0];
    if (lost && report.diagnostics.length === 0) {
      const cause = `An address has only the letters a to z, so this page is at ${route}, without ${quoted(lost)}.`;
      report.warn(1, cause, 'Name the file in those letters. The title can be in any script.');
    }
    if (meta?.draft && !canBeDraft(route)) {
      const fix = 'Remove "draft", and keep the unfinished version under another name.';
      report.error(1, `Every page links to ${route}, so it cannot be a draft.`, fix);
    }
    if ([route, ...(meta?.redirectFrom ?? [])].includes(SEARCH_ROUTE)) {
      report.warn(
        1,
        `This file takes ${SEARCH_ROUTE}, so the site has no search.`,
        'Give it another address.',
      );
    }
    for (const { kind, target: old, line } of outline.references) {
      if (kind !== 'redirect') continue;
      const holder = owners.get(old)?.[0] ?? redirected.get(old);
      if (holder || RESERVED.test(old) || SCREENS.includes(old)) {
        const cause = `"redirectFrom" names ${old}, which ${holder ? displayPath(holder.file) : 'the site'} already uses.`;
        report.error(line, cause, 'Remove it from the list.');
      }
      redirected.set(old, outline);
    }
    return report.diagnostics;
  });
}
