import { refuseManyItems, unread, type Entry, type IsKnown } from '../inventory';
import { looksLikePurl } from '../purl';
import { readComponent, type Component } from './component';
import { hasSpecifier, readRequirement } from './requirements';
import { saysNothing, splitsOf } from './table';

const MAX_LINE = 2000;
const MAX_NAME_WORDS = 20;
const DOTTED = /^\(?[a-z]?(\d+:)?\d+\.\w/i;
const VERSION_CELL = /^[<>=~^ ]*(version |build )?[a-z]{0,2}\d/i;

/** Splits "Windows Server 2022 10.0.20348" where its version starts. A name that an advisory knows is kept whole. */
function splitWords(text: string, isKnown: IsKnown): Component | null {
  const words = [...text.matchAll(/\S+/g)].slice(0, MAX_NAME_WORDS + 1);
  const at = (index: number): Required<Pick<Component, 'name' | 'version'>> => ({
    name: text
      .slice(0, words[index]?.index)
      .replace(/[\s:,=–—-]*(\s(version|ver\.?|v\.?|build):?)?\s*$/i, ''),
    version: text.slice(words[index]?.index ?? text.length).replace(/^\(([^()]*)\)$/, '$1'),
  });
  if (isKnown(text)) return { name: text };
  const numbered = words.flatMap(([word], index) => (index > 0 && /\d/.test(word) ? [index] : []));
  const dotted = numbered.find((index) => DOTTED.test(words[index]?.[0] ?? ''));
  // What stands before a dotted number belongs to the name: "Server 2012 R2 6.3" is no version of "Server 2012".
  const known = numbered.findLast((index) => index >= (dotted ?? 0) && isKnown(at(index).name));
  const start = known ?? dotted;
  if (start !== undefined) return at(start);
  // As in lodash@4.17.20, nginx/1.21.1 and openssl-3.0.7-27.el9.
  const [, name, version] =
    /^(.+)[@=](v?\d.*)$/.exec(text) ?? /^(.+?)[/:_-](v?\d+[.:]\d.*)$/.exec(text) ?? [];
  if (name) return { name, version };
  const last = numbered.at(-1);
  return last === undefined ? null : at(last);
}

/** A row of a table that has no header. Null when it is not one, and 'ambiguous' when several cells could be the version. */
function splitCells(text: string, isKnown: IsKnown): Component | 'ambiguous' | null {
  for (const split of splitsOf(text)) {
    const cells = split.cells.filter(Boolean);
    const name = cells.find(looksLikePurl) ?? cells.find(isKnown) ?? cells[0] ?? '';
    const versions = cells.filter((cell) => cell !== name && VERSION_CELL.test(cell));
    if (looksLikePurl(name)) return { purl: name, version: name.includes('@') ? '' : versions[0] };
    if (!isKnown(name) && name.split(' ').some((word) => DOTTED.test(word))) continue;
    if (versions.length > 1) return 'ambiguous';
    if (versions.length === 1 || isKnown(name)) return { name, version: versions[0] };
  }
  return null;
}

function splitLine(text: string, isKnown: IsKnown): Component | 'ambiguous' | null {
  const byWords = splitWords(text, isKnown);
  // The comma in "Server 2022, Core edition 10.0.1" is part of the name.
  const isWholeName = byWords?.name?.includes(',') && isKnown(byWords.name);
  return isWholeName ? byWords : (splitCells(text, isKnown) ?? byWords);
}

function readLine(text: string, line: number, isKnown: IsKnown): Entry[] {
  const place = `Line ${line}`;
  const plain = text.replace(/^([-*•]|\d+[.)]) +/, '').replace(/^["']([^"']*)["'],?$/, '$1');
  const [, purl, version] = /^(pkg:[^\s,;]*)(?: +(\S+))?$/i.exec(plain) ?? [];
  const component = purl ? { purl, version } : splitLine(plain, isKnown);
  if (component === 'ambiguous') {
    return [
      unread(place, text, 'Several cells could be the version. Add a header row with Product and Version.'),
    ];
  }
  return component
    ? readComponent(component, place, line)
    : [unread(place, text, 'It has no version. Write the product and then its version.')];
}

/** Reads an item from each line: a purl, a requirement, or a product and its version. They may be mixed. */
export function readLines(lines: string[], fileName: string, isKnown: IsKnown): Entry[] {
  refuseManyItems(lines.filter((text) => !saysNothing(text) && !/^\s*--/.test(text)).length);
  const isRequirements = /requirements|constraints/i.test(fileName) || lines.some(hasSpecifier);
  return lines.flatMap((whole, index) => {
    const line = index + 1;
    if (saysNothing(whole)) return [];
    const text = whole
      .trim()
      .slice(0, MAX_LINE)
      .replace(/\s#.*|\s--hash.*/, '')
      .trim();
    if (text.length >= MAX_LINE - 1) return [unread(`Line ${line}`, text, 'It is too long to be one item.')];
    // In a mixed list, a lone word with a dotted number, such as nginx-1.21.1, is no Python package.
    const mayBeRequirement = isRequirements && !/^[\w.-]+-\d+\.\d[\w.-]*$|^[^<>=]*; *\d/.test(text);
    return (mayBeRequirement ? readRequirement(text, line) : null) ?? readLine(text, line, isKnown);
  });
}
