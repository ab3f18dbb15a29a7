import { refuseManyItems, unread, type Entry } from '../inventory';
import type { FindMentions } from '../match/mentions';
import { MAX_LINE, readLine, unreadLine } from './line';
import { hasSpecifier, pointsElsewhere, readRequirement } from './requirements';

/** Empty lines, empty rows, rules, comments and Excel's note of its delimiter. */
export const saysNothing = (line: string): boolean =>
  /^[\s,;|"'=+:()-]*$|^\s*(#|\/\/|"?sep=."?\s*$)/.test(line);

/** A line that ends in a backslash takes the next one in, and leaves it empty so that the numbers hold. */
function joinContinued(lines: string[]): string[] {
  const joined = [...lines];
  for (let index = joined.length - 2; index >= 0; index--) {
    const line = joined[index] ?? '';
    if (saysNothing(line) || !/(?:^|\s|==?)\\\s*$|\d\\$/.test(line)) continue;
    joined[index] = `${line.replace(/\\\s*$/, '')} ${joined[index + 1]?.trim()}`.replace(/\s--hash\S*/g, '');
    joined[index + 1] = '';
  }
  return joined;
}

/** Reads a list whose lines may each be of another kind. */
export function readLines(given: string[], fileName: string, findMentions: FindMentions): Entry[] {
  const lines = joinContinued(given);
  refuseManyItems(lines.filter((text) => !saysNothing(text)).length);
  const isRequirements = /requirements|constraints/i.test(fileName) || lines.some(hasSpecifier);
  // In `a => b 1.0`, a is replaced wherever it is listed.
  const replaced = new Set(
    lines.flatMap((text) => /^\s*(?:replace )?(\S+\/\S+) =>/.exec(text.slice(0, MAX_LINE))?.[1] ?? []),
  );

  function entriesOn(text: string, place: string): Entry[] {
    if (text.length > MAX_LINE) return readLine(text, place, findMentions);
    if (isRequirements && pointsElsewhere(text))
      return [
        unreadLine(place, text, 'It points at another file or project. Check that one too.', findMentions),
      ];
    const entries = (isRequirements && readRequirement(text)) || readLine(text, place, findMentions);
    const [, old, substitute] = /(\S+\/\S+)(?: v\S+)? => (\S+)/.exec(text.includes('=>') ? text : '') ?? [];
    if (old && old !== substitute && findMentions(old).length > 0)
      return [unread(place, text, 'It is replaced by other code. Check which version that has.', old)];
    return entries.filter((entry) => !('label' in entry) || old || !replaced.has(entry.label));
  }

  return lines.flatMap((whole, index) => {
    if (saysNothing(whole)) return [];
    const entries = entriesOn(whole.replace(/\s#\s.*|(?<=\d)\s+#.*/, '').trim(), `Line ${index + 1}`);
    return entries.map((entry) => ('label' in entry ? { ...entry, line: index + 1 } : entry));
  });
}
