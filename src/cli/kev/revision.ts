import { takeWhile } from 'es-toolkit';
import { indentColumn } from '../../pipeline/edits/yaml-blocks';
import { blockAround, COLON, endOfItems, indentOf, inserted, linesOf, NOT_IN_COMMENT } from './yaml-text';

export interface Revision {
  date: string;
  summary: string;
}

/** A summary may hold brackets too, so this many are tried as the end of a list. */
const MOST_BRACKETS = 100;

export const onOneLine = ({ date, summary }: Revision): string =>
  `{ date: ${date}, summary: ${JSON.stringify(summary)} }`;
const asListItem = ({ date, summary }: Revision, newLine: string): string =>
  `${newLine}- date: ${date}${newLine}  summary: ${JSON.stringify(summary)}`;

function keysNamed(name: string, yaml: string): RegExpExecArray[] {
  return [...yaml.matchAll(new RegExp(String.raw`(?<![\w-])["']?${name}${COLON}${NOT_IN_COMMENT}`, 'gi'))];
}

/** For `revisions: [ … ]`, and for a lone `{ … }`, which becomes a list. */
function* inBrackets(yaml: string, opening: number, revision: Revision): Generator<string> {
  const isList = yaml[opening] === '[';
  for (const { index } of [...yaml.slice(opening).matchAll(isList ? /]/g : /}/g)].slice(0, MOST_BRACKETS)) {
    const end = isList ? endOfItems(yaml, opening + index) : opening + index + 1;
    const longer = inserted(
      yaml,
      end,
      `${end === opening + 1 ? '' : ', '}${onOneLine(revision)}${isList ? '' : ']'}`,
    );
    yield isList ? longer : inserted(longer, opening, '[');
  }
}

/** For `revisions:` with lines below it, or none. A lone revision with no dash gains one. */
function inBlock(yaml: string, offset: number, revision: Revision): string {
  const [key, ...rest] = linesOf(yaml).filter(({ end }) => end > offset);
  if (!key) return yaml;
  const indent = indentOf(key.text);
  const items = takeWhile(
    rest,
    ({ text }) =>
      indentColumn(text) > indentColumn(indent) || (text.startsWith(`${indent}-`) && /^\s/.test(text)),
  );
  const first = items[0]?.text ?? `${indent}  -`;
  const hasDash = /^\s*-/.test(first);
  const newLine = key.lineEnd + (hasDash ? indentOf(first) : indent);
  const longer = inserted(yaml, (items.at(-1) ?? key).end, asListItem(revision, newLine));
  return hasDash ? longer : inserted(longer, key.end, `${newLine}-`);
}

/** Each way that the revision might go at the end of the advisory's `revisions`. The caller takes the first that reads back. */
export function* withRevision(yaml: string, revision: Revision): Generator<string> {
  for (const { 0: key, index } of keysNamed('revisions', yaml)) {
    const [gap] = /^(?:\s|#.*[\r\n])*[[{]/.exec(yaml.slice(index + key.length)) ?? [];
    if (gap) yield* inBrackets(yaml, index + key.length + gap.length - 1, revision);
    else yield inBlock(yaml, index, revision);
  }
  // Every advisory has this key, so a first revision goes beside it.
  for (const { index } of keysNamed('vulnerabilities', yaml)) {
    const { extent, newLine } = blockAround(yaml, index);
    yield inserted(yaml, extent[1], `${newLine}revisions:${asListItem(revision, `${newLine}  `)}`);
    yield inserted(yaml, index, `revisions: [${onOneLine(revision)}], `);
  }
}
