import * as yup from 'yup';
import { list } from './fields';

const NAME = /\s*("[^"]*"|'[^']*'(?=\s*(?:,|$))|[^,]+)/g;

/** `[Red Team, Blue Team]` is two authors, but `Doe, Jane` is one. */
function splitNames(typed: string): string[] {
  const inside = /^\[([^[\]]*)\]$/.exec(typed)?.[1];
  if (inside === undefined) return [typed];
  return [...inside.matchAll(NAME)].flatMap(
    ([, name = '']) => name.trim().replace(/^(["'])(.*)\1$/, '$2') || [],
  );
}

/** If the list is empty, the company is the author. */
export const authors = list(yup.string()).meta({ split: splitNames });
