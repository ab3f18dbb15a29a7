import fs from 'node:fs';
import path from 'node:path';
import * as yup from 'yup';
import type { Product } from '../advisory/model';
import { nameKey } from '../advisory/products';
import { createReport, quoted, type Diagnostic, type Problem } from './diagnostic';
import { readText } from './file/read-text';
import type { Folders } from './folders';
import { failAll, list, optional, required } from './frontmatter/fields';
import { cpe, purl } from './frontmatter/ids';
import { readYaml } from './frontmatter/read-yaml';

interface Catalogue {
  products: Product[];
  diagnostics: Diagnostic[];
}

/** A row finds its product by name or alias, so each must lead to only one. */
function sharedNames(products: Product[]): [string, Problem][] {
  const owners = new Map<string, Product>();
  return products.flatMap((product, index) =>
    [product.name ?? '', ...product.aliases].flatMap((name, position): [string, Problem][] => {
      const owner = owners.get(nameKey(name)) ?? product;
      owners.set(nameKey(name), owner);
      if (owner === product || name === '') return [];
      const cause = `${quoted(name)} already names ${quoted(owner.name)}, further up.`;
      const key = position === 0 ? 'name' : 'aliases';
      return [[`[${index}].${key}`, { cause, fix: 'Merge the two entries, or tell them apart by name.' }]];
    }),
  );
}

export const productSchema = yup.object({
  name: required(),
  vendor: optional(),
  aliases: list(yup.string()),
  purl: optional(purl),
  cpe: optional(cpe),
  hint: optional(),
});

export const productListSchema = yup.object({
  products: yup
    .array(productSchema)
    .default([])
    .test('unique', (products, context) => failAll(context, sharedNames(products))),
});

function parse(text: string, file: string, folders: Folders): Catalogue {
  const report = createReport(file);
  // The file is a list, with or without "products:" above it. The line that is added here is taken off again below.
  const added = /^products *:/im.test(text) ? 0 : 1;
  const yaml = 'products:\n'.repeat(added) + text.replace(/^--- *$/m, '');
  const context = { place: { file, kind: 'page', route: '/', folders } as const, report, references: [] };
  return {
    products: readYaml(yaml, productListSchema, context)?.products ?? [],
    diagnostics: report.diagnostics.map((found) => ({ ...found, line: Math.max(1, found.line - added) })),
  };
}

/** Every article with rows reads the catalogue, so it is parsed again only when its text changes. */
let last: { key: string; catalogue: Catalogue } | undefined;

/** The optional `products.yaml` of a content folder. */
export function readProducts(folders: Folders): Catalogue {
  const file = path.join(folders.content, 'products.yaml');
  const report = createReport(file);
  const text = fs.existsSync(file) ? readText(file, report) : null;
  if (text === null) return { products: [], diagnostics: report.diagnostics };
  const key = `${file}\n${text}`;
  if (last?.key !== key) last = { key, catalogue: parse(text, file, folders) };
  return { ...last.catalogue, diagnostics: [...report.diagnostics, ...last.catalogue.diagnostics] };
}
