import { KIND_NAMES, KINDS } from '../../pipeline/kinds';
import { productListSchema, productSchema } from '../../pipeline/products';
import { settingsSchema } from '../../pipeline/settings';
import { toJsonSchema } from './json-schema';

/** The JSON Schemas that editors read, by their paths in the project. */
export function schemaFiles(): [file: string, text: string][] {
  const schemas = {
    site: toJsonSchema(settingsSchema),
    // The list may stand with or without "products:" above it.
    products: {
      ...toJsonSchema(productListSchema),
      type: ['array', 'object', 'null'],
      items: toJsonSchema(productSchema),
    },
    ...Object.fromEntries(KIND_NAMES.map((kind) => [kind, toJsonSchema(KINDS[kind].frontmatter)])),
  };
  const head = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: 'Made by "npm run schemas". Do not edit it.',
  };
  return Object.entries(schemas).map(([name, schema]) => [
    `schemas/${name}.json`,
    `${JSON.stringify({ ...head, ...schema }, null, 2)}\n`,
  ]);
}
