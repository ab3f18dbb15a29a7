/** Comparing with a site that release 1 published. Its manifest has the same shape, but its pages have no model. */
import { toStatement } from '../advisory/statement';
import { ROW } from './facts';
import { HEADING_MARK, type FactRow, type Model, type PageData } from './format';

/** Keys that release 1 read but did not list as facts. Their words and files are compared all the same. */
const UNLISTED = new Set([
  'cover',
  'cover alt',
  'icon',
  'button',
  'heading',
  'lead',
  'eyebrow',
  'picture',
  'actions',
]);

/** Release 1 had an advisory's summary in the page's text. */
const SUMMARY = new RegExp(
  `^${HEADING_MARK}Advisory summary\\n[^]*?^All advisories ‹/advisories›.*\\n?`,
  'm',
);

/** It also had the controls of a long table there. */
const PAGER = /^Rows per page\n(?:\d+\n)+1–\d+ of \d+$\n?/gm;

/** Its facts hold every row as it was typed, and it knew an advisory by its file's name. */
function modelOf(route: string, facts: FactRow[]): Model | undefined {
  const ofKind = (wanted: string): FactRow[] => facts.filter(({ kind }) => kind === wanted);
  const affected = ofKind(ROW.affected).map(({ subject, values }) => {
    const cells = new Map(values);
    return toStatement({
      device: subject,
      affected: cells.get('affected versions') ?? '',
      fixed: cells.get('fixed version'),
    });
  });
  const vulnerabilities = ofKind(ROW.cve).map(({ subject }) => ({ id: subject, cve: subject, aliases: [] }));
  if (vulnerabilities.length === 0) return affected.length > 0 ? { affected, advisory: null } : undefined;
  return { affected, advisory: { identity: route.replace('/blog/', ''), withdrawn: null, vulnerabilities } };
}

/** A published page's data as this release would have written it. */
export function fromFormat1(route: string, data: PageData): PageData {
  return {
    ...data,
    text: data.text.replace(SUMMARY, '').replace(PAGER, ''),
    model: modelOf(route, data.facts),
  };
}

/**
 * As much of a published and a previewed page as can be compared across the formats. If the page's file is unchanged,
 * other words and links come from this release's templates, and would bury the writers' own changes.
 */
export function comparableParts(
  published: PageData,
  preview: PageData,
  isSameFile: boolean,
): [PageData, PageData] {
  const facts = preview.facts.map((row) => ({
    ...row,
    values: row.values.filter(([name]) => !UNLISTED.has(name)),
  }));
  if (isSameFile) return [published, { ...preview, facts, text: published.text, links: published.links }];
  // An advisory's cover now stands further down its page.
  const picture = /^\[picture: .*\]$/m.exec(published.text)?.[0];
  const withoutCover = (data: PageData): PageData =>
    picture && preview.text.includes(picture) ? { ...data, text: data.text.replace(picture, '') } : data;
  return [withoutCover(published), withoutCover({ ...preview, facts })];
}
