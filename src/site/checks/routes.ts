import { createReport, displayPath, type Diagnostic } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { SEARCH_ROUTE } from '../../search/address';

/** Pages that exist whatever the content folder holds. A file in pages/ may give their words. */
export const SCREENS = ['/', '/blog', '/contact'];

const RESERVED =
  /^\/(?:blog\/page(?:\/|$)|(?:advisories|review|404|500|api|static|page-data|images)(?:\/|$))/;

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
