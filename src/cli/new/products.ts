import fs from 'node:fs';
import path from 'node:path';
import { parse, parseDocument, stringify } from 'yaml';
import type { Product } from '../../advisory/model';
import { productsIn } from '../../advisory/products';
import { formatDiagnostic, isError } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { MAX_BYTES } from '../../pipeline/file/limits';
import type { Folders } from '../../pipeline/folders';
import { readProducts } from '../../pipeline/products';
import { decode } from '../../text/decode';
import { Refusal } from '../command';
import { replaceFile } from '../replace-file';
import { withoutEmpty } from './print';

/** The entries of `products.yaml`, then the products that only an article's rows name. */
export function knownProducts(folders: Folders, outlines: Outline[]): Product[] {
  const { products, diagnostics } = readProducts(folders);
  const errors = diagnostics.filter(isError);
  if (errors.length > 0) throw new Refusal(errors.map(formatDiagnostic).join('\n'));
  const inRows = outlines.flatMap(({ meta }) =>
    meta?.kind === 'article'
      ? productsIn(meta.affected).map((each) => ({
          ...each,
          vendor: each.vendor ?? meta.advisory?.vendor ?? null,
        }))
      : [],
  );
  return [...products, ...inRows];
}

/** The text of `products.yaml` with more entries at the end of its list. */
function withEntries(text: string, products: Product[]): string {
  const entries = stringify(products, withoutEmpty, { lineWidth: 0 });
  if (/^products *: *\[/im.test(text)) {
    const document = parseDocument(text, { schema: 'failsafe' });
    for (const entry of parse(entries) as object[]) document.addIn(['products'], entry);
    return document.toString({ lineWidth: 0 });
  }
  const indent = /^ *(?=-\s)/m.exec(text)?.[0] ?? '';
  const start = text.trim() ? `${text.replace(/^\.\.\.\s*$/m, '').replace(/\r?\n$/, '')}\n\n` : '';
  return start + entries.replace(/^(?=.)/gm, indent);
}

/** Adds to `products.yaml`, or starts it. Its comments and layout stay. */
export function addProducts(products: Product[], folders: Folders): void {
  const file = path.join(folders.content, 'products.yaml');
  const text = fs.existsSync(file) ? decode(fs.readFileSync(file)) : '';
  const longer = withEntries(text, products);
  const whole = text.includes('\r\n') ? longer.replace(/\r?\n/g, '\r\n') : longer;
  if (Buffer.byteLength(whole) > MAX_BYTES) {
    const cause = `${products.length} more products would take products.yaml over its limit of ${MAX_BYTES / 1024} KB.`;
    throw new Refusal(`${cause} Fix: Remove the entries that no article uses.\nNothing was written.`);
  }
  replaceFile(file, whole);
}
