import { ADVISORY_FEED_PATH, CSAF_PROVIDER_PATH, FEED_PATH } from '../../advisory/links';
import { createReport, quoted, type Diagnostic, type Report } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { listStatic } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';
import { whyHidden } from '../publication';
import { decodeAddress, type Reference } from '../../pipeline/references';
import { suggest } from '../../pipeline/suggest';
import { SCREENS } from './routes';

const GENERATED = [
  '/advisories',
  FEED_PATH,
  ADVISORY_FEED_PATH,
  '/sitemap-index.xml',
  '/robots.txt',
  '/logo.svg',
  '/.well-known/security.txt',
  CSAF_PROVIDER_PATH,
];

export function splitTarget(target: string): { route: string; anchor: string } {
  const [, route = '', anchor = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(target) ?? [];
  return { route: decodeAddress(route), anchor };
}

function checkAnchor({ target, typed, line }: Reference, from: Outline, to: Outline, report: Report): void {
  const { anchor } = splitTarget(target);
  if (anchor === '' || anchor === 'top' || to.ids === null) return;
  const ids = from === to ? to.ids.flatMap((id) => [id, id.replace(/^user-content-/, '')]) : to.ids;
  if (ids.includes(anchor) || ids.includes(decodeAddress(anchor))) return;
  const fix = suggest(
    `#${anchor}`,
    ids.map((id) => `#${id}`),
    "Use a heading's text in lower case, with hyphens.",
  );
  report.warn(line, `The anchor in ${quoted(typed)} matches nothing on ${to.route}.`, fix);
}

/** Every link to this site leads to something that readers of the linking page can open. */
export function checkLinks(checked: Outline[], all: Outline[], folders: Folders, now: Date): Diagnostic[] {
  const redirects = all.flatMap((outline) =>
    (outline.meta?.redirectFrom ?? []).map((old) => [old, outline] as const),
  );
  const pages = new Map([...redirects, ...all.map((outline) => [outline.route, outline] as const)]);
  const files = listStatic(folders).map((name) => `/${name}`);
  const others = new Set([...SCREENS, ...GENERATED, ...files]);

  return checked.flatMap((outline) => {
    const report = createReport(outline.file);
    for (const reference of outline.references) {
      if (reference.kind !== 'link') continue;
      const { typed, line } = reference;
      const { route } = splitTarget(reference.target);
      const page = pages.get(route);
      if (page && whyHidden(page.meta, now) && !whyHidden(outline.meta, now)) {
        report.error(
          line,
          `The link ${quoted(typed)} leads to an article that is not published.`,
          'Add the link once it is.',
        );
      } else if (page) {
        checkAnchor(reference, outline, page, report);
      } else if (!others.has(route)) {
        const fix = /^[\w-]+(?:\.[\w-]+)*\.(?!mdx?\b|pdf\b|zip\b|txt\b)[a-z]{2,}(?:\/|$)/i.test(typed)
          ? 'If it leads to another site, start it with https://.'
          : suggest(
              route,
              [...pages.keys(), ...others],
              'Link to an existing page, or to a file in static/.',
            );
        report.error(line, `The link ${quoted(typed)} is broken: there is no page at ${route}.`, fix);
      }
    }
    return report.diagnostics;
  });
}
