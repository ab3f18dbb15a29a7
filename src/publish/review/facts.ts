import { formatDay } from '../../calendar/day';
import type { Settings } from '../../pipeline/settings';
import type { ArticleMeta } from '../../pipeline/frontmatter/schemas';
import type { Meta } from '../../pipeline/kinds';
import { formatPeriod } from '../../pipeline/frontmatter/tables';
import { advisoryFacts } from './advisory-facts';
import type { FactRow } from './format';

/** The kind of the row that describes the page itself, and not a flaw or a product. */
export const ABOUT_PAGE = 'page';

function row(kind: string, subject: string, named: Record<string, string | null | undefined>): FactRow {
  const values = Object.entries(named).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return { kind, subject, values };
}

function day(instant: string | null): string | null {
  return instant && formatDay(instant);
}

function articleFacts({ timeline, ...findings }: ArticleMeta): FactRow[] {
  return [
    ...advisoryFacts(findings),
    ...timeline.map(({ date, event }) =>
      row('timeline date', formatPeriod(date), { 'timeline event': event }),
    ),
  ];
}

function detailsOf(meta: Meta): Record<string, string | null | undefined> {
  switch (meta.kind) {
    case 'article':
      return {
        date: day(meta.date),
        updated: day(meta.updated),
        author: meta.author.join('; ') || null,
        categories: meta.categories.join(', '),
      };
    case 'service':
      return {
        'place in the menu': meta.order?.toString(),
        'menu summary': meta.summary,
        'partner page': meta.partner,
        'related articles': meta.related.join(', '),
      };
    case 'policy':
      return { updated: day(meta.updated), effective: day(meta.effective) };
    default:
      return {};
  }
}

/** A file's frontmatter in a reviewer's words, the weightiest first. */
export function pageFacts(meta: Meta): FactRow[] {
  const { title, description, redirectFrom } = meta;
  const about = { title, description, ...detailsOf(meta), 'old addresses': redirectFrom.join(', ') };
  return [...(meta.kind === 'article' ? articleFacts(meta) : []), row(ABOUT_PAGE, '', about)];
}

export function siteFacts({
  name,
  url,
  email,
  phone,
  tagline,
  description,
  address,
  map,
  counters,
}: Settings): FactRow[] {
  return [
    row('company', '', {
      'company name': name,
      'site address': url,
      'e-mail': email,
      phone,
      tagline,
      description,
      'postal address': [
        address.area,
        address.city,
        address.region,
        address.postalCode,
        address.country,
      ].join(', '),
      'map position': `${map.latitude}, ${map.longitude}`,
      'map embed': map.embed,
    }),
    ...Object.values(counters)
      .flat()
      .map(({ title, end, suffix }) => row('counter', title, { count: end + (suffix ?? '') })),
  ];
}
