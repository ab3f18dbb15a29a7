import { isAlias, isMap, isNode, isScalar, isSeq, type Document, type LineCounter, type YAMLMap } from 'yaml';
import * as yup from 'yup';
import { quoted } from '../diagnostic';
import { resolveImage, resolveLink, resolveRedirect, type Reading } from '../references';
import { nearest, suggest } from '../suggest';
import { keyOf } from './fields';

export interface Shaping extends Reading {
  document: Document;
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

function reportUnknown(key: string, line: number, known: string[], { report }: Shaping): void {
  if (nearest(key, ['draft'])) {
    const fix = known.includes('draft')
      ? 'Did you mean "draft"?'
      : '"draft" works only at the top level of an article.';
    report.error(line, `The key ${quoted(key)} is unknown here, and would not hide the page.`, fix);
  } else {
    const fix = suggest(key, known, `The keys here are ${known.join(', ')}.`);
    report.warn(line, `The key ${quoted(key)} is unknown, and was ignored.`, fix);
  }
}

function shapeMap(map: YAMLMap, fields: Record<string, unknown>, path: string, shaping: Shaping): object {
  const result: Record<string, unknown> = {};
  const known = Object.keys(fields);
  for (const pair of map.items) {
    const typed = String(pair.key);
    const line = lineOf(pair.key, shaping) ?? 1;
    const key = known.find((name) => foldKey(name) === foldKey(typed));
    const childPath = path ? `${path}.${key}` : key;
    if (!key || !childPath) reportUnknown(typed, line, known, shaping);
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
    return refuse('lines of "key: value"', `Use the keys ${Object.keys(schema.fields).join(', ')}.`);
  }
  if (schema instanceof yup.ArraySchema) {
    const item: unknown = schema.innerType;
    if (text !== null && item instanceof yup.StringSchema) {
      const parts = text.split(',').flatMap((part) => part.trim() || []);
      return parts.map((part) => shapeText(part, item, line, shaping));
    }
    return (isSeq(node) ? node.items : [node])
      .map((child, index) => shape(child, item, `${path}[${index}]`, lineOf(child, shaping) ?? line, shaping))
      .filter((value) => value !== undefined);
  }
  if (text === null) return refuse('one piece of text', 'Put the value in quotes, on the line of its key.');
  return shapeText(text, schema, line, shaping);
}
