import * as yup from 'yup';
import { list } from './fields';

const NAME = /\s*("[^"]*"|'[^']*'(?=\s*(?:,|$))|[^,]+)/g;

/** Only brackets make a list of one line, since `Doe, Jane` is one person. */
function splitNames(typed: string): string[] {
  const inside = /^\[([^[\]]*)\]$/.exec(typed)?.[1];
  if (inside === undefined) return [typed];
  return [...inside.matchAll(NAME)].flatMap(
    ([, name = '']) => name.trim().replace(/^(["'])(.*)\1$/, '$2') || [],
  );
}

/** With none, the company is the author. */
export const authors = list(yup.string()).meta({ split: splitNames });
