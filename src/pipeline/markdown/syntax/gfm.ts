import { gfmTable } from 'micromark-extension-gfm-table';
import type { Construct, ConstructRecord, Extension } from 'micromark-util-types';

// GitHub's syntax tries every word as an address and every line as a table's header, which makes prose slow
// to parse. A pattern rules most of them out first.

const ADDRESS_START = /[\w.+-]+@|https?:|www\./iy;
const ANY_ADDRESS = /@|https?:|www\./i;
/** The row of dashes under a table's header. It matches other rules too, which does no harm. */
const TABLE_RULE = /^[ \t>|:]*-[ \t|:-]*$/;

function mapConstructs(
  record: ConstructRecord,
  change: (construct: Construct) => Construct | [],
): ConstructRecord {
  return Object.fromEntries(
    Object.entries(record).map(([code, list = []]) => [code, [list].flat().flatMap(change)]),
  );
}

/** Finds the constructs that link bare addresses: no others of remark-gfm have a `previous` check. */
function onlyAtAddresses(text: ConstructRecord, source: string): ConstructRecord {
  const hasAddress = ANY_ADDRESS.test(source);
  return mapConstructs(text, (construct) => {
    const { previous } = construct;
    if (!previous) return construct;
    if (!hasAddress) return [];
    return {
      ...construct,
      previous(code) {
        if (!previous.call(this, code)) return false;
        ADDRESS_START.lastIndex = this.now().offset;
        return ADDRESS_START.test(source);
      },
    };
  });
}

/** The lines that may be rows: from the one above a rule to the next blank one. */
function tableLines(source: string): Set<number> {
  const lines = new Set<number>();
  let isInTable = false;
  for (const [index, text] of source.split('\n').entries()) {
    isInTable = TABLE_RULE.test(text) || (isInTable && text !== '');
    // Lines count from 1, so these are the line above and this one.
    if (isInTable) lines.add(index).add(index + 1);
  }
  return lines;
}

function onlyAtTables(flow: ConstructRecord, source: string): ConstructRecord {
  const lines = tableLines(source);
  return mapConstructs(flow, (construct) => ({
    ...construct,
    tokenize(effects, ok, nok) {
      return lines.has(this.now().line) ? construct.tokenize.call(this, effects, ok, nok) : nok;
    },
  }));
}

/** remark-gfm's syntax, made quick for one text. */
export function quickGfm(gfm: Extension, source: string): Extension {
  return {
    ...gfm,
    text: onlyAtAddresses(gfm.text ?? {}, source),
    // remark-gfm's table tokenizer takes quadratic time, so a newer one replaces it. It has no other flow syntax.
    flow: onlyAtTables(gfmTable().flow as ConstructRecord, source),
  };
}
