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

/** A label as plain text. Only `<br>`, entities and paired tags for emphasis are markup; the rest is as typed. */
export function readLabel(typed: string): string {
  return typed
    .trim()
    .replace(/^"`(.*)`"$/, (_, markdown: string) => `"${markdown.replace(/\*\*(.+?)\*\*/g, '$1')}"`)
    .replace(/^"([^"]*)"$/, '$1')
    .replace(/ *<br *\/?> */gi, '\n')
    .replace(/<(b|i|em|strong|code|small)>(.*?)<\/\1>/gs, '$2')
    .replace(/(?:&#?|#)(\d{2,4}|[a-z]+);/g, (all, name: string) =>
      /^\d/.test(name) ? String.fromCodePoint(Number(name)) : (ENTITIES.get(name) ?? all),
    )
    .trim();
}
