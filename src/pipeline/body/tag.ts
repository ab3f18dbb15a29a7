export interface Attribute {
  name: string;
  /** The value with its quotes or braces, if it has a value. */
  typed: string | undefined;
}

export interface Tag {
  name: string;
  closing: boolean;
  selfClosing: boolean;
  attributes: Attribute[];
}

const BRACES = String.raw`\{(?:[^{}\n]|\{[^{}\n]*\})*\}`;
const VALUE = String.raw`"[^"]*"|'[^']*'|${BRACES}|(?:[^\s"'=<>\x60{/]|/(?!>))+`;
const ATTRIBUTE = String.raw`([A-Za-z_:][\w.:-]*|${BRACES})(?:\s*=\s*(${VALUE}))?`;

/** The pattern of an opening or closing tag with one of `names`. Braces match so that they can be refused. */
export function tagPattern(names: string): string {
  return String.raw`<(/?)(${names})((?:\s+${ATTRIBUTE})*)\s*(/?)>`;
}

export const ANY_TAG = tagPattern('[A-Za-z][A-Za-z\\d-]*');
const WHOLE_TAG = new RegExp(`^${ANY_TAG}$`);
const ATTRIBUTES = new RegExp(ATTRIBUTE, 'g');

export function parseTag(text: string): Tag | null {
  const match = WHOLE_TAG.exec(text);
  if (!match) return null;
  const [, slash, name = '', attributes = ''] = match;
  return {
    name,
    closing: slash === '/',
    selfClosing: match.at(-1) === '/',
    attributes: [...attributes.matchAll(ATTRIBUTES)].map(([, key = '', typed]) => ({ name: key, typed })),
  };
}
