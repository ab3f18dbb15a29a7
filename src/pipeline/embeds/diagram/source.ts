import { quoted } from '../../diagnostic';

/** One line of a diagram. `line` counts from its fence. */
export interface Statement {
  text: string;
  line: number;
}

/** Why a diagram cannot be drawn whole. */
export class Undrawable extends Error {
  constructor(
    reason: string,
    readonly line = 0,
  ) {
    super(reason);
  }
}

export function notUnderstood({ text, line }: Statement): Undrawable {
  return new Undrawable(`${quoted(text)} is unfinished, or is not syntax that this site draws`, line);
}

const SETTINGS = /^\s*---\n[^]*?\n\s*---[ \t]*$|%%\{[^]*?\}%%|^[ \t]*%%.*/gm;
const CAPTIONS = /^[ \t]*(?:(accTitle|accDescr|title)(?: *:| +(?![-=&]))(.*)|accDescr *\{([^}]*)\})/gm;

/** A diagram's statements, apart from its comments, its theme and the words about it. */
export function readSource(source: string): { statements: Statement[]; title: string; summary: string } {
  const words: Record<string, string> = {};
  const lineEnds = (text: string): string => text.replace(/[^\n]/g, '');
  const statements = source
    .replace(SETTINGS, (settings) => {
      words.title ??= /^title: *(["']?)(.*)\1$/m.exec(settings)?.[2] as string;
      return lineEnds(settings);
    })
    .replace(CAPTIONS, (all, key = 'accDescr', value?: string, block?: string) => {
      words[String(key)] = (value ?? block ?? '').trim();
      return lineEnds(all);
    })
    .split('\n')
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text !== '');
  return { statements, title: words.title ?? words.accTitle ?? '', summary: words.accDescr ?? '' };
}

const ENTITIES = new Map(
  Object.entries({ quot: '"', amp: '&', lt: '<', gt: '>', apos: "'", nbsp: '\u00a0' }),
);

/** A pair of tags that only styles its words. One with an event handler is a payload that the writer wants shown. */
const STYLING =
  /<(b|i|u|s|em|strong|code|small|big|sub|sup|mark|span|font|div|p|center|h[1-6])(?:\s(?![^<>]*\bon\w+\s*=)[^<>]*)?>(.*?)<\/\1>/is;
const BLOCK_TAG = /^(?:div|p|center|h\d)$/i;
const FONT_AWESOME_ICON = /\bfa[bklrs]?:fa-[\w-]+ */g;
/** From here on a backslash belongs to a Windows path, as in `C:\new` or `Tools\bin\nc.exe`. */
const WINDOWS_PATH = /(?:(?:\b|(?<=\\n))[A-Za-z]:|%\w+%)\\|\\[^n]|$/;

function withoutStyling(label: string): string {
  const plain = label.replace(STYLING, (_, tag: string, words: string) =>
    BLOCK_TAG.test(tag) ? `\n${words}\n` : words,
  );
  return plain === label ? label : withoutStyling(plain);
}

function withLineBreaks(label: string): string {
  const pathStart = label.search(WINDOWS_PATH);
  return (label.slice(0, pathStart).replaceAll('\\n', '\n') + label.slice(pathStart)).replace(
    / *<[bh]r *\/?> */gi,
    '\n',
  );
}

/** A label as plain text. Line breaks, entities, icons and tags for styling are markup; the rest is as typed. */
export function readLabel(typed: string): string {
  const label = typed
    .trim()
    .replace(/^"`(.*)`"$/, (_, markdown: string) => `"${markdown.replace(/(\*\*?)(?! )(.+?)\1/g, '$2')}"`)
    .replace(/^"([^"]*)"$/, '$1');
  return withoutStyling(withLineBreaks(label))
    .replace(FONT_AWESOME_ICON, '')
    .replace(/(?:&#?|#)(\d{2,4}|[a-z]+);/g, (all, name: string) =>
      /^\d/.test(name) ? String.fromCodePoint(Number(name)) : (ENTITIES.get(name) ?? all),
    )
    .trim();
}
