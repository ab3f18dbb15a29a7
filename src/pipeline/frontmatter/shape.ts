import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Pair,
  Scalar,
  type Document,
  type LineCounter,
  type YAMLMap,
} from 'yaml';
import * as yup from 'yup';
import { yesOrNo } from '../../text/yes-or-no';
import { quoted } from '../diagnostic';
import { resolveImage, resolveLink, resolveRedirect, type FileContext } from '../references';
import { nearest, suggest } from '../suggest';
import { parseDate } from './dates';
import { keyOf } from './fields';

export interface Shaping extends FileContext {
  document: Document;
  source: string;
  counter: LineCounter;
  /** The line of each value, by Yup's path to it. */
  lines: Map<string, number>;
  /** Paths already reported as being of the wrong shape. */
  refused: Set<string>;
}

const RESOLVERS = { link: resolveLink, image: resolveImage, redirect: resolveRedirect };

/** `Title`, `redirect_from` and `cover-alt` are all known keys. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

function lineOf(node: unknown, { counter }: Shaping): number | undefined {
  return isNode(node) && node.range ? counter.linePos(node.range[0]).line : undefined;
}

/** Other site generators hide a page with such keys, and ignoring one would publish it. */
function meansHidden(key: string, value: string): boolean {
  if (nearest(key, ['draft']) || /draft|hidden|private|embargo|unlisted/i.test(key)) return true;
  const date = parseDate(value);
  const isLater = 'instant' in date && new Date(date.instant) > new Date();
  return /^(?:publish|status)/i.test(key) && (isLater || /^(?:false|no|draft)$/i.test(value));
}

function reportUnknown(key: string, value: string, line: number, known: string[], { report }: Shaping): void {
  if (meansHidden(key, value)) {
    const fix = known.includes('draft')
      ? 'Did you mean "draft"?'
      : '"draft" works only at the top level of a page\'s frontmatter.';
    report.error(line, `The key ${quoted(key)} is unknown here, and would not hide the page.`, fix);
  } else {
    const fix = suggest(key, known, `The keys here are ${known.join(', ')}.`);
    report.warn(line, `The key ${quoted(key)} is unknown, and was ignored.`, fix);
  }
}

/** In `{ affected: 1.0, 2.0 }` YAML takes 2.0 for a key with no value. It is the rest of the text before it. */
function rejoined(map: YAMLMap, source: string): Pair[] {
  const pairs: Pair[] = [];
  for (const pair of map.items) {
    const last = pairs.at(-1);
    if (map.flow && pair.value === null && isScalar(last?.value)) {
      const isTight = isNode(pair.key) && source[(pair.key.range?.[0] ?? 0) - 1] === ',';
      const text = `${String(last.value)},${isTight ? '' : ' '}${String(pair.key)}`;
      pairs[pairs.length - 1] = new Pair(last.key, new Scalar(text));
    } else pairs.push(pair);
  }
  return pairs;
}

function shapeMap(map: YAMLMap, fields: Record<string, unknown>, path: string, shaping: Shaping): object {
  const result: Record<string, unknown> = {};
  const known = Object.keys(fields);
  for (const pair of rejoined(map, shaping.source)) {
    const typed = String(pair.key);
    const line = lineOf(pair.key, shaping) ?? 1;
    const key = known.find((name) => foldKey(name) === foldKey(typed));
    const childPath = path ? `${path}.${key}` : key;
    if (!key || !childPath) reportUnknown(typed, String(pair.value), line, known, shaping);
    else if (key in result)
      shaping.report.error(line, `The key "${key}" is given twice.`, 'Keep one of them.');
    else result[key] = shape(pair.value, fields[key], childPath, line, shaping);
  }
  return result;
}

function shapeText(text: string, schema: unknown, line: number, shaping: Shaping): string {
  const refers = schema instanceof yup.Schema ? schema.spec.meta?.refers : undefined;
  return refers ? RESOLVERS[refers](text, line, shaping) : text;
}

/** A YAML node as plain data in the outline of `schema`, with the writer's keys matched to the schema's. */
export function shape(
  given: unknown,
  schema: unknown,
  path: string,
  line: number,
  shaping: Shaping,
): unknown {
  const node = isAlias(given) ? given.resolve(shaping.document) : given;
  const text = isScalar(node) ? String(node.value ?? '').trim() : node ? null : '';
  const refuse = (expected: string, fix: string): undefined => {
    shaping.refused.add(path);
    shaping.report.error(
      line,
      `${path ? `"${keyOf(path)}"` : 'The frontmatter'} should be ${expected}.`,
      fix,
    );
  };
  shaping.lines.set(path, line);
  if (text === '') return schema instanceof yup.MixedSchema ? '' : undefined;
  if (schema instanceof yup.ObjectSchema) {
    if (isMap(node)) return shapeMap(node, schema.fields, path, shaping);
    const answer = text !== null && schema.spec.meta?.takesYesOrNo ? yesOrNo(text) : null;
    if (answer !== null) return answer ? {} : undefined;
    return refuse('lines of "key: value"', `Use the keys ${Object.keys(schema.fields).join(', ')}.`);
  }
  if (schema instanceof yup.ArraySchema) {
    const item: unknown = schema.innerType;
    if (text !== null && item instanceof yup.StringSchema) {
      const parts = schema.spec.meta?.split?.(text) ?? text.split(',').flatMap((part) => part.trim() || []);
      return parts.map((part) => shapeText(part, item, line, shaping));
    }
    return (isSeq(node) ? node.items : [node])
      .map((child, index) => shape(child, item, `${path}[${index}]`, lineOf(child, shaping) ?? line, shaping))
      .filter((value) => value !== undefined);
  }
  if (text === null) return refuse('one piece of text', 'Put the value in quotes, on the line of its key.');
  return shapeText(text, schema, line, shaping);
}
