import { LineCounter, parseDocument, visit, type Document } from 'yaml';
import * as yup from 'yup';
import type { Problem, Report } from '../diagnostic';
import { ignoreNewerValue } from '../edits/newer-keys';
import type { FileContext } from '../references';
import { quoteText } from './quote';
import { shape } from './shape';
import type { Shaping } from './shaping';
import { foldKey, type KeyLookup } from './yaml-lines';

const MAX_ALIAS_COUNT = 500;

/** The fields directly inside an object, or inside the items of a list. */
function fieldsOf(schema: unknown): [string, unknown][] {
  if (schema instanceof yup.ArraySchema) return fieldsOf(schema.innerType);
  return schema instanceof yup.ObjectSchema ? Object.entries(schema.fields) : [];
}

function nestedIn(fields: [string, unknown][]): [string, unknown][] {
  const inside = fields.flatMap(([, field]) => fieldsOf(field));
  return inside.length === 0 ? [] : [...inside, ...nestedIn(inside)];
}

/** Where two fields share a name, the key counts as text if either is text. */
function byKey(fields: [string, unknown][]): Map<string, ReturnType<KeyLookup>> {
  const holds = new Map<string, ReturnType<KeyLookup>>();
  for (const [name, field] of fields) {
    const key = foldKey(name);
    const isText =
      field instanceof yup.StringSchema || (field instanceof yup.ArraySchema && field.spec.meta?.split);
    holds.set(key, isText ? 'text' : (holds.get(key) ?? 'other'));
  }
  return holds;
}

const lookups = new WeakMap<yup.AnyObjectSchema, KeyLookup>();

function keyLookup(schema: yup.AnyObjectSchema): KeyLookup {
  let lookUp = lookups.get(schema);
  if (!lookUp) {
    const fields = fieldsOf(schema);
    const [top, inside] = [byKey(fields), byKey(nestedIn(fields))];
    lookUp = (key, nested) => (nested ? inside : top).get(foldKey(key));
    lookups.set(schema, lookUp);
  }
  return lookUp;
}

function isSound(document: Document, counter: LineCounter, report: Report): boolean {
  const lineAt = (offset = 0): number => counter.linePos(offset).line;
  // One slip makes YAML complain of every line after it, so only the first is worth reporting.
  const [slip] = document.errors;
  if (slip) {
    const fix = 'Check the indentation and brackets here, and put text with ":" or "#" in quotes.';
    report.error(lineAt(slip.pos[0]), `The YAML cannot be read: ${slip.message}.`, fix);
    return false;
  }
  try {
    document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    return true;
  } catch (error) {
    let offset: number | undefined;
    visit(document, { Alias: (_, alias) => void (offset ??= alias.range?.[0]) });
    const cause = /excessive/i.test(String(error))
      ? 'The YAML aliases expand to too much data.'
      : 'A value starts with "*", but no YAML anchor has that name.';
    report.error(lineAt(offset), cause, 'Write the values out, in quotes.');
    return false;
  }
}

/** `path` if the file has it. For a missing key, the group that lacks it. */
function nearestPath(path: string, keyLines: Map<string, number>): string {
  return path === '' || keyLines.has(path)
    ? path
    : nearestPath(path.replace(/(?:\.?\w+|\[\d+\])$/, ''), keyLines);
}

export function nearestLine(path: string, keyLines: Map<string, number>): number {
  return keyLines.get(nearestPath(path, keyLines)) ?? 1;
}

/** Reports an error in the value at Yup's `path`. */
export function reportAt(
  path: string,
  { cause, fix, edit }: Problem,
  keyLines: Map<string, number>,
  report: Report,
): void {
  report.error(
    nearestLine(path, keyLines),
    cause,
    fix,
    edit ?? ignoreNewerValue(nearestPath(path, keyLines)),
  );
}

/** Reads YAML with every value as typed, and checks it against `schema`. Null if there is an error. Fills `keyLines`. */
export function readYaml<Schema extends yup.AnyObjectSchema>(
  yaml: string,
  schema: Schema,
  context: FileContext,
  keyLines = new Map<string, number>(),
): yup.InferType<Schema> | null {
  const { report } = context;
  const counter = new LineCounter();
  const text = quoteText(yaml, keyLookup(schema), 'advisory' in schema.fields, report);
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const;
  const document = parseDocument(text, { ...options, lineCounter: counter });
  if (!isSound(document, counter, report)) return null;

  const shaping: Shaping = {
    ...context,
    document,
    source: text,
    counter,
    keyLines,
    schema,
    refused: new Set(),
  };
  const firstLine = Math.max(1, yaml.search(/[^\n]|$/));
  const data = shape(document.contents, schema, '', firstLine, shaping) ?? {};
  if (shaping.refused.has('')) return null;
  try {
    return schema.validateSync(data, { abortEarly: false, disableStackTrace: true });
  } catch (error) {
    if (!yup.ValidationError.isError(error)) throw error;
    for (const { path = '', message } of error.inner) {
      if (!shaping.refused.has(path)) reportAt(path, message as unknown as Problem, keyLines, report);
    }
    return null;
  }
}
