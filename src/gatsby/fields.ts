import * as yup from 'yup';
import { iconShapes } from '../pipeline/icons';
import { describePicture, type Described } from '../site/outputs/pictures/describe';
import { IS_LIVE } from './nodes';

/** The part of Gatsby's resolver context that is used here. */
export interface QueryContext {
  nodeModel: {
    findOne(args: { type: string; query: object }): Promise<unknown>;
    getNodesByIds<T>(args: { ids: string[]; type: string }): T[];
  };
}

/** A GraphQL field: a type's name, or that with a resolver. */
export type Field<Source> =
  string | { type: string; resolve(source: Source, args: never, context: QueryContext): unknown };

/** Looking a file's node up makes a warm build run the query again when the file changes, comes or goes. */
export async function trackFile(file: string, { nodeModel }: QueryContext): Promise<void> {
  if (!IS_LIVE)
    await nodeModel.findOne({
      type: 'File',
      query: { filter: { absolutePath: { eq: file.replaceAll('\\', '/') } } },
    });
}

export async function trackedPicture(source: string, context: QueryContext): Promise<Described> {
  await trackFile(source, context);
  return describePicture(source);
}

/** A frontmatter value as a page gets it: images described and icons drawn, at any depth. */
async function forPage(value: unknown, schema: unknown, context: QueryContext): Promise<unknown> {
  if (!value || !(schema instanceof yup.Schema)) return value;
  if (typeof value === 'string') {
    if (schema.spec.meta?.refers === 'image') return (await trackedPicture(value, context)).picture;
    return schema.spec.meta?.isIcon ? iconShapes(value) : value;
  }
  if (schema instanceof yup.ArraySchema && Array.isArray(value))
    return Promise.all(value.map((item) => forPage(item, schema.innerType, context)));
  if (!(schema instanceof yup.ObjectSchema)) return value;
  const pairs = Object.entries(value).map(async ([key, inner]) => [
    key,
    await forPage(inner, schema.fields[key], context),
  ]);
  return Object.fromEntries(await Promise.all(pairs));
}

function typeOf(schema: unknown): string {
  if (schema instanceof yup.StringSchema) return schema.spec.meta?.refers === 'image' ? 'Picture' : 'String';
  if (schema instanceof yup.NumberSchema) return 'Float';
  return schema instanceof yup.Schema && typeof schema.spec.default === 'boolean' ? 'Boolean' : 'JSON';
}

/** The GraphQL fields of a Yup schema, so that a key is declared only there. A list or an object comes whole, as JSON. */
export function fieldsOf({ fields }: yup.AnyObjectSchema): Record<string, Field<Record<string, unknown>>> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, schema]): [string, Field<Record<string, unknown>>] => [
      key,
      { type: typeOf(schema), resolve: (node, _, context) => forPage(node[key], schema, context) },
    ]),
  );
}
