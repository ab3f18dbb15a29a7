import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { answerFor } from '../../src/advisory/answer';
import { SCHEMES } from '../../src/versions/schemes/all';
import { advisoryDraft } from '../../src/cli/new/advisory';
import { addProducts, knownProducts } from '../../src/cli/new/products';
import { createReport, formatDiagnostic } from '../../src/pipeline/diagnostic';
import { locate } from '../../src/pipeline/file/place';
import { split } from '../../src/pipeline/file/split';
import { readMeta } from '../../src/pipeline/frontmatter/read-meta';

/** The untouched draft of some records beside this `products.yaml`, as the site reads both back. `ask` is the checker. */
export function draftedBeside(catalogue, ...records) {
  const folders = { content: fs.mkdtempSync(path.join(os.tmpdir(), 'draft-')), static: '/none' };
  const file = path.join(folders.content, 'products.yaml');
  try {
    fs.writeFileSync(file, catalogue);
    const draft = advisoryDraft(records, '2030-06-01', knownProducts(folders, []));
    if (draft.products.length > 0) addProducts(draft.products, folders);
    const place = locate(path.join(folders.content, 'blog/a.mdx'), folders);
    const report = createReport(place.file);
    const meta = readMeta(split(draft.text, report).yaml, { place, report, references: [] });
    if (!meta) throw new Error([...report.diagnostics.map(formatDiagnostic), draft.text].join('\n'));
    return {
      ...meta,
      text: draft.text,
      notes: draft.notes.join('\n'),
      products: knownProducts(folders, []),
      productsYaml: fs.readFileSync(file, 'utf8'),
      ask: (version, product = 'Widget') => answerFor(meta, product, version, SCHEMES),
    };
  } finally {
    fs.rmSync(folders.content, { recursive: true });
  }
}

export const drafted = (...records) => draftedBeside('', ...records);

/** `safe`, `?`, `affected`, or the version to move to. */
export function answers({ ask }, expected, product = 'Widget') {
  const short = ({ kind, moveTo }) => moveTo ?? { 'not-affected': 'safe', unknown: '?' }[kind] ?? kind;
  return Object.fromEntries(Object.keys(expected).map((version) => [version, short(ask(version, product))]));
}
