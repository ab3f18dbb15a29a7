import { isoDay } from '../../calendar/day';
import { changeLine, firstOf, type Edit } from '../../text/edit';
import { yesOrNo } from '../../text/yes-or-no';
import { parseDate } from '../frontmatter/dates';
import { keyOf } from '../frontmatter/fields';
import { inQuotes } from '../frontmatter/yaml-lines';
import { commentOutItem, commentOutKey, joinItems } from './keys';
import { asComments, keyColumn, leadOf } from './yaml-blocks';

const anyOf = (names: string): string => `(?:${names.replaceAll(' ', '|')})`;

/** The keys that release 1 checked, in frontmatter and site.yaml. It ignored all others, and all of products.yaml. */
const CHECKED_BY_RELEASE_1 = new RegExp(
  `^(?:${[
    anyOf(
      'title description redirectFrom draft date updated effective categories author cover coverAlt icon button',
    ),
    anyOf('heading lead eyebrow picture order summary partner related name url email phone tagline products'),
    `${anyOf('actions timeline address map counters')}(?:\\..*)?`,
    `affected(?:\\.${anyOf('device affected fixed')})?`,
    `advisory(?:\\.${anyOf('vendor products action vendorLink patchLink vulnerabilities')})?`,
    `advisory\\.vulnerabilities\\.${anyOf('cve title cwe cvss score scoredBy kevAdded kevDue link')}`,
    '',
  ].join('|')})$`,
);

/** An entry of products.yaml is newer, though the list's name is not. */
const isNewer = (path: string): boolean =>
  path.startsWith('products[') || !CHECKED_BY_RELEASE_1.test(path.replace(/\[\d+\]/g, ''));

/** For an error at Yup's `path`: if release 1 ignored that value, it becomes a comment, and the page is as it was. */
export function ignoreNewerValue(path: string): Edit | undefined {
  if (!isNewer(path)) return undefined;
  return path.endsWith(']') ? commentOutItem(keyOf(path)) : commentOutKey(keyOf(path));
}

/** `withdrawn: yes`, a date or a reason. What it lacks is the article's own last date, or a plain statement. */
const spellOutWithdrawal: Edit = (lines, index) => {
  const valueOn = (line = ''): string => line.replace(/^[^:]*:\s*(["']?)(.*?)\1\s*(?:\s#.*)?$/, '$2');
  const dayOf = (text: string): string | undefined => {
    const parsed = parseDate(text);
    return 'instant' in parsed ? isoDay(parsed.instant) : undefined;
  };
  const typed = valueOn(lines[index]);
  const dates = lines
    .filter((line) => /^(?:date|updated)\s*:/i.test(line))
    .map((line) => dayOf(valueOn(line)));
  const date = dayOf(typed) ?? dates.filter(Boolean).sort().at(-1);
  const reason = dayOf(typed) || yesOrNo(typed) ? 'No reason was recorded.' : inQuotes(typed);
  const indent = ' '.repeat(keyColumn(lines[index]));
  const group = [`${indent}withdrawn:`, `${indent}  date: ${date}`, `${indent}  reason: ${reason}`];
  return changeLine((line) => [...asComments([line]), ...group])(lines, index);
};

/** Release 1 read a list's only value, `title:b`, as text. */
const quoteTightKey = changeLine((line) =>
  /^\s+[\w-]+:\S/.test(line) ? leadOf(line) + inQuotes(line.trim()) : line,
);

/** For a value of the wrong shape, such as a list in place of a text. */
export function reshapeValue(path: string): Edit | undefined {
  const ignore = ignoreNewerValue(path);
  if (!ignore) return path.endsWith(']') ? quoteTightKey : undefined;
  return firstOf(path === 'advisory.withdrawn' ? spellOutWithdrawal : joinItems(keyOf(path)), ignore);
}
