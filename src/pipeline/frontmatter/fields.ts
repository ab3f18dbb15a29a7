import * as yup from 'yup';
import { isoDay } from '../../calendar/day';
import { yesOrNo } from '../../text/yes-or-no';
import { quoted, type Problem } from '../diagnostic';
import { iconProblem } from '../icons';
import { parseDate } from './dates';

declare module 'yup' {
  interface CustomSchemaMetadata {
    /** For editors, through `npm run schemas`. */
    pattern?: RegExp;
    examples?: string[];
    /** The value is an address, to be sanitised and checked like one in the text. */
    refers?: 'link' | 'image' | 'redirect';
    /** The value names an icon, and a page's query gets its shapes. */
    isIcon?: true;
    /** For a group of keys: a plain "no" leaves it out, and a plain "yes" gives it with no details. */
    takesYesOrNo?: true;
    /** For a list typed on one line: how to part it, if not at every comma. */
    split?(typed: string): string[];
  }
}

type Text = yup.StringSchema<string | undefined>;
type Optional = yup.StringSchema<string | null | undefined, yup.AnyObject, null, 'd'>;

export function fail(context: yup.TestContext, problem: Problem, subPath = ''): yup.ValidationError {
  const path = [context.path, subPath].filter(Boolean).join(subPath.startsWith('[') ? '' : '.');
  // A function keeps Yup from filling in any ${…} that the writer typed.
  return context.createError({ path, message: () => ({ ...problem }) });
}

/** Fails with every problem at once, each at its own place below the tested value. */
export function failAll(context: yup.TestContext, problems: [string, Problem][]): true | yup.ValidationError {
  const errors = problems.map(([subPath, problem]) => fail(context, problem, subPath));
  return errors.length === 0 || new yup.ValidationError(errors);
}

export function keyOf(path: string): string {
  return /(\w+)(?:\[\d+\])?$/.exec(path)?.[1] ?? path;
}

export function missing({ path }: { path: string }): Record<string, string> {
  return {
    cause: `"${keyOf(path)}" is missing or empty.`,
    fix: `Add a line "${keyOf(path)}: " with its value.`,
  };
}

export function required(field: Text = yup.string()): yup.StringSchema<string> {
  return field.required(missing);
}

export function optional(field: Text = yup.string()): Optional {
  return field.nullable().default(null);
}

/** A text field with its own check. `judge` gives the problem, or null for a good value. */
export function checked(judge: (typed: string, key: string) => Problem | null): Text {
  return yup.string().test('checked', (_, context) => {
    const typed: unknown = context.originalValue;
    const problem = typeof typed === 'string' ? judge(typed, keyOf(context.path)) : null;
    return problem ? fail(context, problem) : true;
  });
}

export function matching(pattern: RegExp, what: string, example: string): Text {
  return checked((typed, key) =>
    pattern.test(typed)
      ? null
      : { cause: `"${key}" is ${quoted(typed)}, not ${what}.`, fix: `Write it like ${example}.` },
  ).meta({ pattern, examples: [example] });
}

export function dateProblem(typed: string, key: string): Problem | null {
  const parsed = parseDate(typed);
  if ('instant' in parsed) return null;
  const cause = `The date ${quoted(typed)}${key === 'date' ? '' : ` in "${key}"`} ${parsed.problem}.`;
  return { cause, fix: 'Write it as year-month-day, like 2025-06-20.' };
}

/** A date as an ISO 8601 instant, or in the form that `shape` makes of one. */
export function instant(shape = (iso: string): string => iso): Text {
  return checked(dateProblem).transform((typed: string | null) => {
    const parsed = typed ? parseDate(typed) : null;
    return parsed && 'instant' in parsed ? shape(parsed.instant) : typed;
  });
}

export const day = instant(isoDay);
export const link = yup.string().meta({ refers: 'link' });
export const image = yup.string().meta({ refers: 'image' });
export const icon = checked(iconProblem).meta({ isIcon: true });
export const wholeNumber = matching(/^\d{1,9}$/, 'a whole number', '12');

export function list(item: Text): yup.ArraySchema<string[] | undefined, yup.AnyObject, never[], 'd'> {
  return yup.array(item.defined()).default([]);
}

/** Yes or no. Anything else, a blank included, is an error: a slip must never publish a draft. */
export function flag(unset: boolean): yup.MixedSchema<boolean | undefined, yup.AnyObject, boolean, 'd'> {
  return yup
    .mixed<boolean>()
    .transform((typed: string) => yesOrNo(typed) ?? typed)
    .default(unset)
    .test('flag', (value, context) => {
      const cause = `"${keyOf(context.path)}" is ${quoted(String(value))}, which is neither yes nor no.`;
      return typeof value === 'boolean' || fail(context, { cause, fix: 'Write true or false.' });
    });
}
