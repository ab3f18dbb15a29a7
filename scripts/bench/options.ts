import { parseArgs } from 'node:util';

const PART_NAMES = [
  'build',
  'bytes',
  'lighthouse',
  'paint',
  'search',
  'site-search',
  'inventory',
  'scan',
  'refresh',
  'live',
  'install',
] as const;
const USAGE = `Usage: npm run bench -- [${PART_NAMES.join('] [')}] [--articles N] [--runs N]`;

export type PartName = (typeof PART_NAMES)[number];

export interface Options {
  parts: PartName[];
  /** How many articles the large site has. */
  articles: number;
  /** How often each timing in the browser is taken. */
  runs: number;
}

function count(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} needs a whole number above 0, not "${text}".`);
  return Number(text);
}

export function readOptions(args: string[]): Options {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { articles: { type: 'string', default: '1000' }, runs: { type: 'string', default: '3' } },
    });
    const unknown = positionals.find((word) => !PART_NAMES.some((name) => name === word));
    if (unknown !== undefined) throw new Error(`There is no part named "${unknown}".`);
    return {
      parts: PART_NAMES.filter((name) => positionals.length === 0 || positionals.includes(name)),
      articles: count('articles', values.articles),
      runs: count('runs', values.runs),
    };
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${USAGE}`, { cause: error });
  }
}
