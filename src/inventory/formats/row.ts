import { memoize } from 'es-toolkit';
import { unread, type Described, type Entry } from '../inventory';
import type { FindMentions } from '../match/mentions';
import type { TableColumn } from './columns';
import { identifiersAmong, isIdentifier, readComponent } from './component';
import { pairsOf, type Pair } from './pairs';
import { phrasesIn, withoutQualifiers, withVersions, type Phrase } from './phrases';
import { isItemUnder } from './profiles';
import { versionsIn } from './version-cells';
import { looksLikeVersion } from './versions';

const NOT_INSTALLED = /^(?:|n\/?a|no|none|not installed|\p{Pd})$/iu;

/** The products in a cell that is more than a name: "7-Zip 23.01 (x64)", or "nginx 1.22; Grafana". */
function itemsInCell(phrases: Phrase[], rowVersions: string[]): Described[] {
  const listed = phrases.filter(({ versions, before, after }) =>
    versions?.length
      ? (rowVersions.length === 0 || versions.some(looksLikeVersion)) && !/\b(?:for|on) $/.test(before)
      : versions && (/[,;|]\s*$/.test(before) || (!before && /^\s*[,;|]/.test(after))),
  );
  return listed.map(({ label, versions }) =>
    listed.length === 1
      ? withVersions(label, [...(versions ?? []), ...rowVersions])
      : {
          ...withVersions(label, versions ?? []),
          nearbyVersions: versions?.length ? undefined : rowVersions,
        },
  );
}

/** Gives the function that finds the items on a row: every known product, and whatever else has a version. */
export function rowReader(
  columns: TableColumn[],
  findMentions: FindMentions,
): (cells: string[], place: string) => Entry[] {
  const pairs = pairsOf(columns);
  const vendorAt = columns.find(({ role }) => role === 'vendor')?.index ?? -1;
  const hasPrograms = pairs.some(({ product }) => product.topic === 'application');
  const main =
    pairs.find(({ listsAll, product }) => listsAll && product.topic !== 'system') ??
    pairs.find(({ product }) => product.role === 'product');
  const headed = columns.filter(({ role, productInHeader }) => role === 'version' && productInHeader);
  const readCell = memoize((cell: string) => {
    const text = withoutQualifiers(cell);
    return { text, phrases: phrasesIn(text, findMentions) };
  });

  function itemsOf({ product, own, nearby, listsAll }: Pair, cells: string[]): Described[] {
    const cell = cells[product.index] ?? '';
    if (!cell || isIdentifier(cell)) return [];
    const { text, phrases } = readCell(cell);
    const versions = versionsIn(own, cells);
    const inCell = itemsInCell(phrases, versions);
    if (inCell.length > 0) return inCell;
    // From a column that is not about products, only a known name is taken.
    const label =
      product.role === 'product' ? text : phrases.find((each) => isItemUnder(product, each))?.label;
    // Beside a program, the vendor is the program's and not the system's.
    const vendor = (hasPrograms && product.topic === 'system' ? '' : cells[vendorAt]) || undefined;
    const isWanted =
      listsAll ||
      phrases.length > 0 ||
      (vendor && readCell(`${vendor} ${cell}`).phrases.some((each) => !each.before && each.versions));
    if (!label || !isWanted) return [];
    const nearbyVersions = nearby.length > 0 ? versionsIn(nearby, cells) : undefined;
    return [Object.assign(withVersions(label, versions), { nearbyVersions, vendor })];
  }

  /** A purl or a CPE identifies the row's main product. */
  function identified(identifiers: string[], cells: string[], place: string): Entry[] {
    const name = cells[main?.product.index ?? -1] ?? '';
    const [version] = versionsIn(main?.own ?? [], cells);
    const component = { name: isIdentifier(name) ? '' : name, group: cells[vendorAt], version };
    return readComponent({ ...component, ...identifiersAmong(identifiers) }, place);
  }

  return (cells, place) => {
    const identifiers = pairs.map(({ product }) => cells[product.index] ?? '').filter(isIdentifier);
    const entries = identifiers.length > 0 ? identified(identifiers, cells, place) : [];
    for (const pair of pairs)
      if (pair !== main || identifiers.length === 0) entries.push(...itemsOf(pair, cells));
    for (const { productInHeader: label = '', index } of headed)
      if (!NOT_INSTALLED.test(cells[index] ?? '')) entries.push({ label, version: cells[index] ?? '' });
    if (entries.length === 0 && main) entries.push(...itemsOf({ ...main, listsAll: true }, cells));
    return entries.length > 0 || headed.length > 0 ? entries : [unread(place, '', 'It names no product.')];
  };
}
