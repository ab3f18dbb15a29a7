/** Frontmatter and settings as other site generators write them: YAML, TOML, JSON or an exported object. */
import { isPlainObject } from 'es-toolkit';
import { parse as parseToml, TomlError } from 'smol-toml';
import { parseDocument } from 'yaml';
import { oneLine } from '../../../formats/draft/text';

/** Nested keys are joined by dots, as in `taxonomies.tags`. All are in lower case, with no `_` or `-`. */
export type Keys = Map<string, { name: string; value: unknown }>;

export class UnreadableKeys extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message.split(/ at line|\n/)[0]);
  }
}

const keyOf = (name: string): string => name.toLowerCase().replace(/[_-]/g, '');

export function flatten(data: unknown, prefix = ''): Keys {
  return new Map(
    Object.entries(isPlainObject(data) ? data : {}).flatMap(([key, value]) =>
      isPlainObject(value)
        ? [...flatten(value, `${prefix}${key}.`)]
        : [[keyOf(prefix + key), { name: prefix + key, value }] as const],
    ),
  );
}

export function parseKeys(text: string, language: 'toml' | 'yaml'): Keys {
  try {
    // Through JSON, a TOML date becomes the text that was typed.
    if (language === 'toml') return flatten(JSON.parse(JSON.stringify(parseToml(text))));
    // The failsafe schema keeps every value as text, so the title 1.10 is not 1.1.
    const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
    const [error] = document.errors;
    if (error) throw new UnreadableKeys(error.message, error.linePos?.[0].line ?? 1);
    return flatten(document.toJS());
  } catch (error) {
    if (error instanceof UnreadableKeys) throw error;
    throw new UnreadableKeys((error as Error).message, error instanceof TomlError ? error.line : 1);
  }
}

const FRONTMATTER = [
  ['yaml', /^(\s*)---[ \t]*\n([^]*?\n)??(?:---+|\.\.\.)[ \t]*(?:\n|$)/],
  ['toml', /^(\s*)\+\+\+[ \t]*\n([^]*?\n)??\+\+\+[ \t]*(?:\n|$)/],
  ['yaml', /^(\s*)(\{\s*"[^]*?\n\})[ \t]*(?:\n|$)/],
  ['yaml', /^((?:import .*\n|\n)*)export const (?:meta|metadata|article) = (\{\n[^]*?\n\});?/],
] as const;

export function splitPost(text: string): { keys: Keys; body: string } {
  for (const [language, pattern] of FRONTMATTER) {
    const [whole, before = '', typed = ''] = pattern.exec(text) ?? [];
    if (whole === undefined) continue;
    // Blank lines stand in for what comes before the keys, so that an error has the file's own line.
    const padding = text.slice(0, whole.indexOf(typed, before.length)).replace(/.+/g, '');
    return { keys: parseKeys(padding + typed, language), body: before + text.slice(whole.length) };
  }
  if (/^\s*(?:---|\+\+\+)[ \t]*\n\w+ ?[:=]/.test(text)) throw new UnreadableKeys('It is never closed', 1);
  return { keys: new Map(), body: text };
}

/** The texts of the first of these keys that has any. `[{ name: 'A' }]` gives `A`. */
export function textsOf(keys: Keys, ...names: string[]): string[] {
  const textsIn = (name: string): string[] =>
    [keys.get(keyOf(name))?.value ?? []]
      .flat()
      .map((item) => (isPlainObject(item) ? (item.name ?? item.label ?? item.key) : item))
      .map((item) => oneLine(String(item ?? '')))
      .filter((text) => !/^(?:null|~|)$/.test(text));
  return names.map(textsIn).find((texts) => texts.length > 0) ?? [];
}

/** As `textsOf`, and the key that gave them is removed. What is left at the end had no place in an article. */
export function take(keys: Keys, ...names: string[]): string[] {
  const name = names.find((each) => textsOf(keys, each).length > 0) ?? '';
  const texts = textsOf(keys, name);
  keys.delete(keyOf(name));
  return texts;
}
