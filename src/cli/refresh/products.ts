import { uniq, uniqBy } from 'es-toolkit';
import { changesBetween, isWarning, STANDINGS, type Change } from '../../advisory/compare';
import type { Product, Statement } from '../../advisory/model';
import { nameKey, statementsFor } from '../../advisory/products';
import { toStatement } from '../../advisory/statement';
import { nameProducts } from '../../formats/draft/catalogue';
import type { ImportedRecord } from '../../formats/draft/types';
import { fixesBeyond, saySame } from './facts';
import type { Facts, SourceRow } from './sources';

/** One product, of which a record now says something that the advisory does not. */
export interface ProductNews {
  /** The advisory's name for it, where it has one. */
  name: string;
  ours: Statement[];
  /** The record's rows as last seen. Null when the record is seen for the first time. */
  before: Statement[] | null;
  after: Statement[];
  /** The answers that would change, were `after` to replace `ours`. */
  answers: Change[];
}

/** The worst news: a reader has been told that this version is not affected. */
export const isMissed = ({ before, after }: Change): boolean =>
  before === STANDINGS.unaffected && isWarning(after);

/** Records rarely state conditions or unaffected versions, so an advisory that knows more does not disagree with one. */
function isDisagreement({ before, after }: Change): boolean {
  return isWarning(after) ? !isWarning(before) : isWarning(before) && after === STANDINGS.unaffected;
}

/** The site's entry for each product that the record names or once named, found as `npm run new` finds it. */
function entriesFor(
  record: ImportedRecord,
  seen: SourceRow[],
  known: Product[],
): Map<string, Product | undefined> {
  const vendor = record.products[0]?.vendor ?? '';
  const former = seen.map(({ device, purl = null }) => ({
    vendor,
    rows: [{ device, purl, condition: null, versions: '' }],
  }));
  const products = uniqBy([...record.products, ...former], ({ rows }) => nameKey(rows[0]?.device ?? ''));
  const named = nameProducts([{ ...record, products }], known).records[0]?.products ?? [];
  return new Map(
    products.map(({ rows }, index) => [
      nameKey(rows[0]?.device ?? ''),
      known.find(({ name }) => name === named[index]?.rows[0]?.device),
    ]),
  );
}

interface Compared {
  record: ImportedRecord;
  seen: Facts | undefined;
  facts: Facts;
  /** The advisory's rows for this flaw. */
  rows: Statement[];
  /** The advisory's own products first, then the rest of `products.yaml`. */
  known: Product[];
}

export function productNews({ record, seen, facts, rows, known }: Compared): ProductNews[] {
  const entries = entriesFor(record, seen?.affected ?? [], known);
  const statementOf = (row: SourceRow): Statement => {
    const entry = entries.get(nameKey(row.device));
    return entry
      ? toStatement({ ...row, device: entry.name, purl: entry.purl ?? row.purl }, [entry])
      : toStatement(row);
  };
  const [old, current] = [seen?.affected.map(statementOf), facts.affected.map(statementOf)];
  return uniq([...current, ...(old ?? [])].map(({ product }) => product.name)).flatMap((name) => {
    const [ours, before, after] = [
      statementsFor(name, rows),
      old ? statementsFor(name, old) : null,
      statementsFor(name, current),
    ];
    // Where the record is unchanged, any difference is the writer's own choice.
    if ((before && saySame(before, after)) || saySame(ours, after)) return [];
    const answers = after.length > 0 ? changesBetween(ours, after) : [];
    const isNews = before
      ? ours.length > 0 || after.some(({ status }) => status !== 'not-affected')
      : answers.some(isDisagreement) || fixesBeyond(after, ours).length > 0;
    return isNews ? [{ name, ours, before, after, answers }] : [];
  });
}
