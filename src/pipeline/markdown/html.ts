const names = (text: string): Set<string> => new Set(text.split(' '));

export const BLOCK_TAGS = names(
  'blockquote caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p pre summary ' +
    'table tbody td tfoot th thead tr ul',
);
export const INLINE_TAGS = names(
  'a abbr b br cite code del dfn em i img ins kbd mark q s samp small span strike strong sub sup tt u var wbr',
);
export const VOID_TAGS = names('br hr img wbr');

/** `<li>` counts as a tag only inside `<ul>` or `<ol>`, and needs no closing tag there. Likewise the others. */
export const PARENTS = new Map<string, string[]>([
  ['li', ['ul', 'ol']],
  ['summary', ['details']],
  ['figcaption', ['figure']],
  ...['dt', 'dd'].map((name): [string, string[]] => [name, ['dl']]),
  ...['caption', 'thead', 'tbody', 'tfoot', 'tr', 'td', 'th'].map((name): [string, string[]] => [
    name,
    ['table'],
  ]),
]);

/** Attributes that can do no harm. The sanitiser then keeps those that the page has a use for. */
export const HARMLESS_ATTRIBUTES = names(
  'align alt border cellpadding cellspacing class colspan dir height href id lang loading name open rel ' +
    'reversed rowspan scope src start target title type valign width',
);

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
