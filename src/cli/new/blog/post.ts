import path from 'node:path';
import { isoDay } from '../../../calendar/day';
import { mendSpaces } from '../../../pipeline/file/spaces';
import { parseDate } from '../../../pipeline/frontmatter/dates';
import { yesOrNo } from '../../../text/yes-or-no';
import { splitPost, take, textsOf, type Keys } from './keys';
import type { OldSite } from './old-site';

/** One file of the old blog. */
export interface Post {
  file: string;
  keys: Keys;
  body: string;
  /** The folders from the site's root down to the post, then its name: `['content', 'posts', '2024-01-31-hello']`. */
  trail: string[];
  /** Its name without a date: `hello`. */
  name: string;
  /** As YYYY-MM-DD, from its date or else its path. */
  day: string | null;
  /** What the article gets as its `date`. */
  date: string | null;
  isDraft: boolean;
}

const DATED_NAME = /^(?:19|20)\d\d(?:-\d\d?-\d\d?|\d{4})[-_]+(?=.)/;
const DAY_IN_PATH = /(?<!\d)((?:19|20)\d\d)(?:[-/_](\d\d?)[-/_](\d\d?)|(\d\d)(\d\d))(?!\d)/;

export const hasDatedName = ({ trail }: Post): boolean => DATED_NAME.test(trail.at(-1) ?? '');

function dayIn(text: string): string | null {
  const [, ...parts] = DAY_IN_PATH.exec(text) ?? [];
  const parsed = parseDate(parts.filter(Boolean).join('-'));
  return 'instant' in parsed ? isoDay(parsed.instant) : null;
}

/**
 * This site shows days in Indian time, where 2024-01-31 23:00 -0800 is in February. Such a date loses its time, and
 * so keeps its day. One in the future keeps its time, so that the post does not go out early.
 */
export function keepingItsDay(typed: string): string {
  const [parsed, day] = [parseDate(typed), dayIn(typed)];
  if (!('instant' in parsed)) return day ?? typed;
  return day && isoDay(parsed.instant) !== day && Date.parse(parsed.instant) < Date.now() ? day : typed;
}

function isDraft(keys: Keys, trail: string[]): boolean {
  const valuesOf = (...names: string[]): string[] => names.flatMap((name) => take(keys, name));
  const isNo = (text: string): boolean => yesOrNo(text) === false;
  const marks = [
    !valuesOf('draft', 'unlisted', 'hidden', 'private').every(isNo),
    valuesOf('published', 'publish', 'render', 'build.render', '_build.render').some(
      (text) => isNo(text) || /^never$/i.test(text),
    ),
    /^(?:draft|private|pending)$/i.test(textsOf(keys, 'status')[0] ?? ''),
    trail.some((name) => /^_?drafts$/.test(name)),
    Date.parse(textsOf(keys, 'expiryDate')[0] ?? '') < Date.now(),
  ];
  return marks.includes(true);
}

export function readPost(file: string, text: string, site: OldSite): Post {
  const { keys, body } = splitPost(mendSpaces(text.replace(/\r\n?/g, '\n')));
  const stem = file.replace(/[\\/]page\.mdx$|(?:[\\/]index)?(?:\.en)?\.\w+$/, '');
  const trail = path.relative(site.root, stem).split(path.sep);

  // Some generators put a date in `published`, and others a yes or no.
  const published = dayIn(textsOf(keys, 'published').join()) ? ['published'] : [];
  const [typed] = take(
    keys,
    'publishDate',
    'date',
    'pubDate',
    'publishedAt',
    'datePublished',
    ...published,
    'created',
  );
  const addresses = ['path', 'url', 'permalink', 'slug', 'aliases'].flatMap((name) => textsOf(keys, name));
  const dayOfPath = [trail.at(-1) ?? '', trail.join('/'), ...addresses].map(dayIn).find(Boolean) ?? null;
  const ownDate = typed && keepingItsDay(typed);
  const parsed = parseDate(ownDate ?? '');
  // A date that cannot be read is kept for the check to report, unless the path settles it.
  const date = 'instant' in parsed ? ownDate : (dayOfPath ?? ownDate);
  return {
    file,
    keys,
    body,
    trail,
    name: (trail.at(-1) ?? '').replace(DATED_NAME, ''),
    day: dayIn(typed ?? '') ?? ('instant' in parsed ? isoDay(parsed.instant) : dayOfPath),
    date: date ?? null,
    isDraft: isDraft(keys, trail),
  };
}
