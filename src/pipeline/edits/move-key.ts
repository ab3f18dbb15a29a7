import type { Edit } from '../../text/edit';
import { keyPattern, renameKey, startsLine } from './keys';
import {
  endOfKey,
  indentColumn,
  indentedTo,
  isBlankOrComment,
  keyColumn,
  leadOf,
  linesOfKey,
  replaceKey,
} from './yaml-blocks';

interface Move {
  typed: string;
  key: string;
  /** Yup's paths to the groups of keys that it leaves and joins, such as `advisory`. The top level is ''. */
  from: string;
  to: string;
}

const childPath = (parent: string, key: string): string => (parent ? `${parent}.${key}` : key);

/** Rows that stood under one flaw of several are about that flaw alone. */
function forFlaw(id: string, [head = '', ...rows]: string[]): string[] {
  if (rows.some((line) => new RegExp(keyPattern('for'), 'i').test(line))) return [head, ...rows];
  const column = indentColumn(rows.find((line) => !isBlankOrComment(line)));
  const withFor = (line: string): string | string[] => {
    const lead = leadOf(line);
    if (indentColumn(line) !== column || !lead.includes('-')) return line;
    if (line[lead.length] === '{') return line.replace('{', `{ for: ${id},`);
    return [`${lead}for: ${id}`, ' '.repeat(keyColumn(line)) + line.slice(lead.length)];
  };
  return [head.replaceAll('{', `{ for: ${id},`), ...rows.flatMap(withFor)];
}

/** Moves a key, with its value, to where it belongs. Items join a list that is there already. */
export function moveKey({ typed, key, from, to }: Move, keyLines: Map<string, number>): Edit {
  const indexOf = (path: string): number => (keyLines.get(path) ?? 0) - 1;
  return (lines, index) => {
    const target = childPath(to, key);
    if (from === to && !keyLines.has(target)) return renameKey(typed, key)(lines, index);
    if (!startsLine(typed, lines, index)) return lines;

    let block = renameKey(typed, key)(linesOfKey(lines, index), 0);
    if (
      target === 'affected' &&
      from.includes('vulnerabilities') &&
      keyLines.has('advisory.vulnerabilities[1]')
    ) {
      const idLine = lines[Math.max(indexOf(`${from}.cve`), indexOf(`${from}.id`))] ?? '';
      block = forFlaw(/:\s*["']?([^\s"']+)/.exec(idLine)?.[1] ?? '', block);
    }
    const siblings = [...keyLines.keys()].filter(
      (path) => path && path.replace(/\.?\w+$/, '') === to && path !== to,
    );
    const last = keyLines.has(target) ? indexOf(target) : Math.max(...siblings.map(indexOf));
    if (last < 0) return lines;
    if (keyLines.has(target)) {
      const firstItem = lines[indexOf(`${target}[0]`)] ?? '';
      const items = block.slice(1).filter((line) => !isBlankOrComment(line));
      if (![firstItem, items[0]].every((line) => leadOf(line).includes('-'))) return lines;
      block = indentedTo(indentColumn(firstItem), items);
    } else block = indentedTo(keyColumn(lines[last]), block);

    const at = endOfKey(lines, last) + 1;
    const removedAbove = at > index ? linesOfKey(lines, index).length : 0;
    return replaceKey(lines, index, []).toSpliced(at - removedAbove, 0, ...block);
  };
}
