import { isMap } from 'yaml';
import * as yup from 'yup';
import { firstOf, type Edit } from '../../text/edit';
import { quoted } from '../diagnostic';
import { commentOutKey } from '../edits/keys';
import { moveKey } from '../edits/move-key';
import { asksToHide, isNamedLikeDraft, thenHide } from './hiding';
import { isSlipFor, suggestKey } from './meant-key';
import type { Shaping } from './shaping';
import { foldKey } from './yaml-lines';

export interface UnknownKey {
  typed: string;
  value: string;
  line: number;
  /** Yup's path to the group of keys that it stands in, and the keys that are known there. */
  path: string;
  known: string[];
}

/** The top-level keys that hold an advisory's facts. */
const FACTS = ['affected', 'advisory', 'timeline'];
/** Where a fact can belong. */
const HOMES = {
  '': 'at the top level, with no indentation',
  advisory: 'directly under "advisory"',
  'advisory.vulnerabilities[0]': 'in a flaw, under "vulnerabilities"',
  'affected[0]': 'in a row of "affected"',
};
type Home = keyof typeof HOMES;

/** The part of this article where a key is known, by the test `isKey`. */
function findHome(
  isKey: (key: string) => boolean,
  { schema, document }: Shaping,
): { key: string; home: Home } | undefined {
  if (!('advisory' in schema.fields) || !isMap(document.contents)) return undefined;
  const given = document.contents.items.map(({ key }) => foldKey(String(key)));
  if (given.includes('vulnerabilities')) given.push('advisory');
  for (const home of Object.keys(HOMES) as Home[]) {
    if (home !== '' && !given.includes(home.replace(/\W.*/, ''))) continue;
    const keys = home === '' ? FACTS : Object.keys((yup.reach(schema, home) as yup.AnyObjectSchema).fields);
    // Other tools' pages have an `id` and a `title` too, and moving an id would change the advisory's identity.
    const key = keys.find((name) => name !== 'id' && name !== 'title' && isKey(name));
    if (key) return { key, home };
  }
}

/** A key moves into a flaw or a row only if it stands inside it already, or there is no other. */
function moveHome(
  { typed, value, path }: UnknownKey,
  key: string,
  home: string,
  { keyLines }: Shaping,
): Edit {
  return (lines, index) => {
    // `patchLink: soon` would become a broken link.
    if (/link$/i.test(key) && !/^https?:/i.test(value)) return lines;
    const list = home.replace(/0\]$/, '');
    const own = list !== home && path.startsWith(list) ? path.slice(0, path.indexOf(']') + 1) : undefined;
    if (list !== home && !own && keyLines.has(`${list}1]`)) return lines;
    return moveKey({ typed, key, from: path, to: own ?? home }, keyLines)(lines, index);
  };
}

/** An unknown key is ignored with a warning, unless that would publish a draft or drop a fact of an advisory. */
export function reportUnknownKey(unknown: UnknownKey, shaping: Shaping): void {
  const { typed, value, line, path, known } = unknown;
  const { report, schema, place } = shaping;
  const name = `The key ${quoted(typed)}`;
  const ignore = commentOutKey(typed);

  // In a flaw or a row, `public: no` and `status: no` are about that flaw or row.
  const hides =
    asksToHide(typed, value) && (path === '' || /^publish/i.test(typed) || isNamedLikeDraft(typed));
  if (hides || isNamedLikeDraft(typed)) {
    const fix = known.includes('draft')
      ? 'Did you mean "draft"? Write "draft: true" to hide the page, or remove this line to publish it.'
      : '"draft" works only at the top level of a page\'s frontmatter.';
    const edit = hides && 'draft' in schema.fields ? thenHide(ignore, place.route) : ignore;
    return report.error(line, `${name} is unknown here, and would not hide the page.`, fix, edit);
  }

  const meant = suggestKey(typed, known);
  const elsewhere =
    findHome((key) => foldKey(key) === foldKey(typed), shaping) ??
    (meant ? undefined : findHome((key) => typed.length > 6 && isSlipFor(typed, key), shaping));
  if (elsewhere) {
    const { key, home } = elsewhere;
    const edit = firstOf(moveHome(unknown, key, home, shaping), ignore);
    const cause = `${name} is unknown here, so its facts would be dropped.`;
    return report.error(line, cause, `"${key}" belongs ${HOMES[home]}. Move it there, or remove it.`, edit);
  }

  const fix = `${meant ? `Did you mean "${meant}"? ` : ''}The keys here are ${known.join(', ')}.`;
  const isFact =
    FACTS.includes(path.replace(/\W.*/, '') || (meant ?? '')) || (meant && path.startsWith('products['));
  if (!isFact) return report.warn(line, `${name} is unknown, and was ignored.`, fix);
  const rename = meant && isSlipFor(typed, meant) ? [moveHome(unknown, meant, path, shaping)] : [];
  const cause = `${name} is unknown, so its facts would be dropped.`;
  report.error(line, cause, `${fix} To keep a note, start its line with #.`, firstOf(...rename, ignore));
}
