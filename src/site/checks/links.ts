import path from 'node:path';
import { ID_PREFIX } from '../../pipeline/markdown/sanitise';
import { createReport, quoted, type Diagnostic, type Report } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { listStatic } from '../../pipeline/file/place';
import { whyHidden } from '../publication';
import { unlink } from '../../pipeline/edits/links';
import { ignoreNewerValue } from '../../pipeline/edits/newer-keys';
import { decodeAddress, type Reference } from '../../pipeline/references';
import { nearest, suggest } from '../../pipeline/suggest';
import { listedAddresses } from '../outputs';
import { attachedFiles, namesBeside } from '../outputs/attachments';
import { planPages } from '../plan/pages';
import type { Site } from '../site';
import { SCREENS } from './routes';

/** For one file's anchors. Each suggestion compares every id of a page, of which there may be thousands. */
const MAX_SUGGESTIONS = 20;
const STARTS_WITH_DOMAIN = /^[\w-]+(?:\.[\w-]+)*\.(?!mdx?\b|pdf\b|zip\b|txt\b)[a-z]{2,}(?:\/|$)/i;

/** The site with its hidden files. Its settings are null while site.yaml is broken. */
type WholeSite = Omit<Site, 'settings'> & { settings: Site['settings'] | null };

/** What answers besides the content's own pages: the site's screens, its generated files and those of static/. */
function otherAddresses({ settings, ...site }: WholeSite): Set<string> {
  return new Set([
    ...SCREENS,
    ...planPages(site.documents, site.now).map(({ route }) => route),
    ...(settings ? listedAddresses({ ...site, settings }) : []),
    ...listStatic(site.folders).map((name) => `/${name}`),
  ]);
}

export function splitTarget(target: string): { route: string; anchor: string } {
  const [, route = '', anchor = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(target) ?? [];
  return { route: decodeAddress(route), anchor };
}

const idSets = new WeakMap<Outline, Set<string>>();

/** Each footnote has two links, so searching a list of ids would take quadratic time. */
function idSetOf(page: Outline): Set<string> {
  const ids = idSets.get(page) ?? new Set(page.ids);
  idSets.set(page, ids);
  return ids;
}

function checkAnchor({ target, typed, line }: Reference, from: Outline, to: Outline, report: Report): void {
  const { anchor } = splitTarget(target);
  if (anchor === '' || anchor === 'top' || to.ids === null) return;
  // A link within a page gets the sanitiser's prefix by itself.
  const prefixes = from === to ? ['', ID_PREFIX] : [''];
  const ids = prefixes.flatMap((prefix) => [prefix + anchor, prefix + decodeAddress(anchor)]);
  if (ids.some((id) => idSetOf(to).has(id))) return;
  const candidates = report.diagnostics.length < MAX_SUGGESTIONS ? to.ids : [];
  const known = candidates.map((id) => `#${from === to ? id.replace(ID_PREFIX, '') : id}`);
  const fix = suggest(`#${anchor}`, known, "Use a heading's text in lower case, with hyphens.");
  report.warn(line, `The anchor in ${quoted(typed)} matches nothing on ${to.route}.`, fix);
}

/** The moment from which production shows a scheduled article. Null for any other page. */
function dueDate({ meta }: Outline, now: Date): Date | null {
  return meta?.kind === 'article' && whyHidden(meta, now) === 'scheduled' ? new Date(meta.date) : null;
}

function brokenLinkFix({ typed, file }: Reference, route: string, known: string[]): string {
  const neighbour = file && nearest(path.basename(file), namesBeside(file));
  if (neighbour) return `Did you mean "${neighbour}"?`;
  if (STARTS_WITH_DOMAIN.test(typed)) return 'If it leads to another site, start it with https://.';
  return suggest(route, known, 'Link to an existing page, or to a file beside this one or in static/.');
}

/** Every link to this site leads to something that readers of the linking page can open. */
export function checkLinks(checked: Outline[], site: WholeSite): Diagnostic[] {
  const { documents: all, now } = site;
  const redirects = all.flatMap((outline) =>
    (outline.meta?.redirectFrom ?? []).map((old) => [old, outline] as const),
  );
  const pages = new Map([...redirects, ...all.map((outline) => [outline.route, outline] as const)]);
  const others = otherAddresses(site);
  const published = new Map<number, Set<string>>();
  const isHiddenAt = (route: string, moment: Date): boolean => {
    const page = pages.get(route);
    if (page) return whyHidden(page.meta, moment) !== null;
    if (!others.has(route)) return false;
    const isShown = ({ meta, isPresumedDraft }: Outline): boolean =>
      isPresumedDraft ?? !whyHidden(meta, moment);
    const shown = published.get(+moment) ?? otherAddresses({ ...site, documents: all.filter(isShown) });
    published.set(+moment, shown);
    return !shown.has(route);
  };

  return checked.flatMap((outline) => {
    const report = createReport(outline.file);
    const due = dueDate(outline, now);
    for (const reference of outline.references) {
      if (reference.kind !== 'link' || attachedFiles(reference).length > 0) continue;
      const { typed, line } = reference;
      const { route } = splitTarget(reference.target);
      const page = pages.get(route);
      const isHidden = isHiddenAt(route, now);
      // Without site.yaml, the addresses of generated files are unknown.
      const mayBeGenerated = !site.settings && route.includes('.');
      if (isHidden && !whyHidden(outline.meta, now)) {
        const cause = `The link ${quoted(typed)} leads to a page that is not published.`;
        const fix = 'Add the link once it is.';
        if (page?.isPresumedDraft) report.warn(line, cause, fix);
        else report.error(line, cause, fix, unlink(typed));
      } else if (isHidden && due && isHiddenAt(route, due)) {
        const cause = `The link ${quoted(typed)} leads to a page that will still be hidden when this one goes live. That would stop every deploy.`;
        report.warn(line, cause, 'Publish that page first, move this date, or add the link later.');
      } else if (page) {
        checkAnchor(reference, outline, page, report);
      } else if (!others.has(route) && !mayBeGenerated) {
        const fix = brokenLinkFix(reference, route, [...pages.keys(), ...others]);
        report.error(
          line,
          `The link ${quoted(typed)} is broken: there is no page at ${route}.`,
          fix,
          ignoreNewerValue(reference.keyPath ?? ''),
        );
      }
    }
    return report.diagnostics;
  });
}
