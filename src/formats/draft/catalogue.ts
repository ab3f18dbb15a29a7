/** Gives each imported product the name that the site already has for it, or a new entry for `products.yaml`. */
import { memoize } from 'es-toolkit';
import type { Product } from '../../advisory/model';
import { nameKey } from '../../advisory/products';
import { packageKey, readPurl } from '../../advisory/purl';
import { looseKey, unique } from './text';
import { UNNAMED_PRODUCT, type ImportedRecord, type Note, type ProductRows } from './types';

/** `debian-12` or `bookworm`. Any other `distro=` is a stream with fixes of its own, such as extended support. */
const PLAIN_RELEASE = /^[a-z]*(?:-linux)?-?[\d.]*$/i;

const packageOf = memoize((purl: string): string | null => {
  const parts = readPurl(purl);
  const distro = parts?.qualifiers.distro ?? '';
  return parts && `${packageKey(parts)} ${PLAIN_RELEASE.test(distro) ? parts.release : distro}`;
});

const cpeOf = ({ cpe }: Product): string | undefined => cpe?.toLowerCase().split(':').slice(3, 5).join();
const keyOf = memoize(looseKey);
const keysOf = ({ name, aliases }: Product, prefix = ''): string[] =>
  [name, ...aliases].map((each) => keyOf(`${prefix} ${each}`));
const overlap = (a: string[], b: string[]): boolean => a.some((each) => b.includes(each));

/** "Grafana" and "Grafana Labs" are one vendor, and "Net" and "Netgear" are two. */
export function isOneVendor(a: string, b: string): boolean {
  const startsWith = (long: string, short: string): boolean =>
    long
      .split(/[\s_]/)
      .some((_, index, words) => looseKey(words.slice(0, index + 1).join('')) === looseKey(short));
  return startsWith(a, b) || startsWith(b, a);
}

function isSame(known: Product, found: Product): boolean {
  if (known.purl && found.purl) return packageOf(known.purl) === packageOf(found.purl);
  if (found.cpe && cpeOf(known) === cpeOf(found)) return true;
  if (found.vendor && overlap(keysOf(known), keysOf(found, found.vendor))) return true;
  if (known.vendor && overlap(keysOf(known, known.vendor), keysOf(found))) return true;
  // Two vendors may each sell a "Gateway". The vendor of a package is only a guess.
  const isOtherVendor =
    known.vendor && found.vendor && !found.purl && !isOneVendor(known.vendor, found.vendor);
  return !isOtherVendor && overlap(keysOf(known), keysOf(found));
}

/** A new entry, under the first of its names that no other product has. */
function newEntry(found: Product, others: Product[]): Product {
  const taken = new Set(others.flatMap(({ name, aliases }) => [name, ...aliases].map(nameKey)));
  const [fuller, fullest] = [`${found.vendor ?? ''} ${found.name}`.trim(), `${found.name} (${found.purl})`];
  const name =
    [found.name, found.purl ? fullest : fuller].find((each) => !taken.has(nameKey(each))) ?? fuller;
  const isFree = (alias: string): boolean => !taken.has(nameKey(alias)) && nameKey(alias) !== nameKey(name);
  return { ...found, name, aliases: unique(found.aliases.filter(isFree)) };
}

function productOf({ vendor, rows: [row], aliases = [], cpe = null, hint = null }: ProductRows): Product {
  return {
    name: row?.device ?? UNNAMED_PRODUCT,
    vendor: vendor || null,
    aliases,
    purl: row?.purl ?? null,
    cpe,
    hint,
  };
}

/** The records with each product under one name, and the entries that `known` lacks. */
export function nameProducts<Given extends Pick<ImportedRecord, 'products' | 'notes'>>(
  given: Given[],
  known: Product[],
): { records: Given[]; added: Product[] } {
  const added: Product[] = [];
  const entryFor = (product: ProductRows, notes: Note[]): Product => {
    const found = productOf(product);
    if (found.name === UNNAMED_PRODUCT) return found;
    const all = [...known, ...added];
    const same = all.find((each) => isSame(each, found));
    // Where only one of two records gives the purl, the entry gains it.
    if (same && added.includes(same))
      Object.assign(same, { purl: same.purl ?? found.purl, cpe: same.cpe ?? found.cpe });
    if (same) return same;
    const suite = known.find((each) => product.suite && keysOf(each).includes(looseKey(product.suite)));
    if (product.suite) {
      const outcome = suite
        ? `so the rows are filed under ${suite.name}`
        : 'which may be the name that readers know';
      notes.push({ about: found.name, text: `The record calls it a part of ${product.suite}, ${outcome}.` });
    }
    if (suite) return suite;
    const vendor = all.find(
      (each) => each.vendor && found.vendor && !found.purl && isOneVendor(each.vendor, found.vendor),
    )?.vendor;
    const entry = newEntry({ ...found, vendor: vendor ?? found.vendor }, all);
    const alike = known.find(({ name }) => nameKey(name).startsWith(`${nameKey(found.name)} `));
    if (alike)
      notes.push({
        about: entry.name,
        text: `It is new, but resembles ${alike.name}. Keep one name for one product.`,
      });
    added.push(entry);
    return entry;
  };
  const records = given.map((record) => {
    const notes = [...record.notes];
    return { record, notes, entries: record.products.map((product) => entryFor(product, notes)) };
  });
  return {
    added,
    records: records.map(({ record, notes, entries }) => ({
      ...record,
      notes,
      products: record.products.map((product, index) => {
        const entry = entries[index] ?? productOf(product);
        const purl = added.includes(entry) ? entry.purl : null;
        const rows = product.rows.map((row) => ({ ...row, device: entry.name, purl: row.purl ?? purl }));
        return { ...product, vendor: entry.vendor ?? product.vendor, rows };
      }),
    })),
  };
}
