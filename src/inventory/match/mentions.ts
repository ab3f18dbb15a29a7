import type { Name, Names } from './names';
import { EDITION, fold, IS_EDITION, WORD } from './words';

/** A known name in a text. It ends after any edition: "Windows 11 Pro (64-bit)". */
export interface Mention {
  name: Name;
  start: number;
  end: number;
}

export type FindMentions = (text: string) => Mention[];

const FIRST_WORD = new RegExp(`(?<![\\p{L}\\d])(?:${WORD.source})`, 'gu');
const NEXT_WORD = new RegExp(`[\\s\\p{Pd}_.,:/&()®™]{0,4}(${WORD.source})`, 'uy');
const ASIDE = `[®™]| ?\\((?:${EDITION}|(?!v?\\d)[^().]*)\\)`;

/** What may follow a name and leave it the same product. */
const ENDINGS = {
  package: new RegExp(`(?:${ASIDE}| ${EDITION})*`, 'iuy'),
  family: new RegExp(`(?:${ASIDE}|[ _-](?:${EDITION}|(?:desktop|client|pc|os)\\b))*`, 'iuy'),
  product: new RegExp(`(?:${ASIDE}|[ _-](?:${EDITION}|server\\b))*`, 'iuy'),
  // A model's number is enough to tell it by: "ER605 Gigabit VPN Router".
  model: new RegExp(`(?:${ASIDE}| (?!(?:ver|firmware|fw|build))\\p{L}{2,}(?![^\\s,;]))*`, 'iuy'),
};

const isModel = ({ text, isPackage }: Name): boolean => !isPackage && /(?:^| )[A-Z]+\d{2}\S*$/.test(text);

function endingOf(name: Name): RegExp {
  if (name.isPackage) return ENDINGS.package;
  if (name.family.size > 0 && ![...name.exact].some(({ rows }) => rows.length > 0)) return ENDINGS.family;
  return isModel(name) ? ENDINGS.model : ENDINGS.product;
}

/** `python3-django`, `@types/lodash` and "Cisco IOS" are other products than Django, lodash and iOS. */
function startsAName(before: string, name: Name): boolean {
  if (/[\p{L}\d][-_.]$/u.test(before)) return isModel(name);
  if (name.isPackage && /(?:@[\w.-]+|\w\.[\w./-]+)[/:]$/.test(before)) return /node_modules\/$/.test(before);
  const isDistinct = name.isSpelledOut && (name.key.length > 3 || name.isPackage);
  return isDistinct || !/(?:^|\s)\p{Lu}\p{L}{2,} $/u.test(before);
}

/** Only a version may be joined to a name: `nginx/1.22` is nginx, and `nginx-exporter` and `grafana/loki` are not. */
function endsAName(after: string, name: Name): boolean {
  if (/^[-_/]v?\d+[.:]\d|^\/\d/i.test(after)) return true;
  return /^v?\d+\.\d/i.test(after) ? !name.isPackage : !/^[-_./]?[\p{L}\d]/u.test(after);
}

/** Gives the function that finds the known names in a text, the longest first where they overlap. */
export function mentionFinder(names: Names): FindMentions {
  // Most words begin no name, so a cell that holds a serial number is left after one look-up.
  const starts = new Set<string>();
  for (const key of names.keys()) for (let end = 1; end <= key.length; end++) starts.add(key.slice(0, end));

  function longestAt(text: string, start: number): Mention | undefined {
    let found: Mention | undefined;
    for (let key = '', at = start; ;) {
      NEXT_WORD.lastIndex = at;
      const word = NEXT_WORD.exec(text)?.[1];
      if (!word) return found;
      at = NEXT_WORD.lastIndex;
      const longer = key + fold(word);
      if (longer === key) continue;
      if (!starts.has(longer)) {
        if (IS_EDITION.test(word)) continue;
        return found;
      }
      const name = names.get((key = longer));
      if (!name) continue;
      const ending = endingOf(name);
      ending.lastIndex = at;
      const end = at + (ending.exec(text)?.[0].length ?? 0);
      if (endsAName(text.slice(end, end + 12), name)) found = { name, start, end };
    }
  }

  return (text) => {
    const mentions: Mention[] = [];
    FIRST_WORD.lastIndex = 0;
    for (let word; (word = FIRST_WORD.exec(text));) {
      const found = starts.has(fold(word[0])) && longestAt(text, word.index);
      if (!found || !startsAName(text.slice(Math.max(0, found.start - 80), found.start), found.name))
        continue;
      mentions.push(found);
      FIRST_WORD.lastIndex = found.end;
    }
    return mentions;
  };
}
