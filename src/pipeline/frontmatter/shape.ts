import { isAlias, isMap, isNode, isScalar, isSeq, Pair, Scalar, type YAMLMap } from 'yaml';
import * as yup from 'yup';
import { yesOrNo } from '../../text/yes-or-no';
import { quoted } from '../diagnostic';
import { ignoreNewerValue, reshapeValue } from '../edits/newer-keys';
import { resolveImage, resolveLink, resolveRedirect, type Reference } from '../references';
import { keyOf } from './fields';
import type { Shaping } from './shaping';
import { reportUnknownKey } from './unknown-keys';
import { foldKey } from './yaml-lines';

const RESOLVERS = { link: resolveLink, image: resolveImage, redirect: resolveRedirect };

function yamlLine(node: unknown, { counter }: Shaping): number | undefined {
  return isNode(node) && node.range ? counter.linePos(node.range[0]).line : undefined;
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

/** In a list, a repeated key is mostly the start of the next item. */
const repeatFix = (path: string): string =>
  path.endsWith(']')
    ? 'Keep one of them. If a new item starts here, put "- " before its first key.'
    : 'Keep one of them.';

function shapeMap(map: YAMLMap, fields: Record<string, unknown>, path: string, shaping: Shaping): object {
  const result: Record<string, unknown> = {};
  const known = Object.keys(fields);
  for (const pair of rejoined(map, shaping.source)) {
    const typed = String(pair.key);
    const line = yamlLine(pair.key, shaping) ?? 1;
    const key = known.find((name) => foldKey(name) === foldKey(typed));
    const childPath = path ? `${path}.${key}` : key;
    if (!key || !childPath)
      reportUnknownKey({ typed, value: String(pair.value), line, path, known }, shaping);
    else if (key in result)
      shaping.report.error(
        line,
        `The key "${key}" is given twice.`,
        repeatFix(path),
        ignoreNewerValue(childPath),
      );
    else result[key] = shape(pair.value, fields[key], childPath, line, shaping);
  }
  return result;
}

function shapeText(text: string, schema: unknown, path: string, line: number, shaping: Shaping): string {
  const refers = schema instanceof yup.Schema ? schema.spec.meta?.refers : undefined;
  if (!refers) return text;
  const references: Reference[] = [];
  const address = RESOLVERS[refers](text, line, { ...shaping, references });
  shaping.references.push(...references.map((reference) => ({ ...reference, keyPath: path })));
  return address;
}

/** Turns a YAML node into the plain data that `schema` expects: `Title` becomes `title`, and `a, b` a list. */
export function shape(
  given: unknown,
  schema: unknown,
  path: string,
  line: number,
  shaping: Shaping,
): unknown {
  const node = isAlias(given) ? given.resolve(shaping.document) : given;
  const text = isScalar(node) ? String(node.value ?? '').trim() : node ? null : '';
  const subject = path ? `"${keyOf(path)}"` : 'The frontmatter';
  const refuse = (cause: string, fix: string): undefined => {
    shaping.refused.add(path);
    shaping.report.error(line, `${subject} ${cause}.`, fix, reshapeValue(path));
  };
  shaping.keyLines.set(path, line);
  if (text === '') return schema instanceof yup.MixedSchema ? '' : undefined;
  if (schema instanceof yup.ObjectSchema) {
    if (isMap(node)) return shapeMap(node, schema.fields, path, shaping);
    const answer = text !== null && schema.spec.meta?.takesYesOrNo ? yesOrNo(text) : null;
    if (answer === false) return undefined;
    if (answer && schema.isValidSync({})) return {};
    const keys = Object.keys(schema.fields);
    if (!answer) return refuse('should be lines of "key: value"', `Use the keys ${keys.join(', ')}.`);
    const fix = `Leave out ${quoted(text ?? '')}, and put ${keys.map((key) => `"${key}: …"`).join(' and ')} on indented lines under it.`;
    return refuse(`needs its ${keys.join(' and ')}, not a plain yes`, fix);
  }
  if (schema instanceof yup.ArraySchema) {
    const item: unknown = schema.innerType;
    if (text !== null && item instanceof yup.StringSchema) {
      const parts = schema.spec.meta?.split?.(text) ?? text.split(',').flatMap((part) => part.trim() || []);
      return parts.map((part) => shapeText(part, item, path, line, shaping));
    }
    return (isSeq(node) ? node.items : [node])
      .filter((child) => !isScalar(child) || String(child.value ?? '').trim() !== '')
      .map((child, index) =>
        shape(child, item, `${path}[${index}]`, yamlLine(child, shaping) ?? line, shaping),
      )
      .filter((value) => value !== undefined);
  }
  if (text === null)
    return refuse('should be one piece of text', 'Put the value in quotes, on the line of its key.');
  return shapeText(text, schema, path, line, shaping);
}
