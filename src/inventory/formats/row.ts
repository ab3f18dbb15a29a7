import { memoize } from 'es-toolkit';
import { unread, type Described, type Entry } from '../inventory';
import type { FindMentions } from '../match/mentions';
import type { TableColumn } from './columns';
import { identifiersAmong, isIdentifier, readComponent } from './component';
import { pairsOf, type Pair } from './pairs';
import { isWholeName, phrasesIn, withoutQualifiers, withVersions } from './phrases';
import { looksLikeVersion } from './versions';

/** How a cell carries the version before it on: 10.0.26100 with 4946, 1.3.3 with 20251013, 3.0.7 with 24.el9. */
function jointOf({ header }: TableColumn, previous: string, cell: string): string | undefined {
  if (!/^v?\d[\d.:]*$/i.test(previous)) return undefined;
  if (/release/i.test(header) && /^\d[\d.]*\.[a-z]/.test(cell)) return '-';
  if (!/^\d+(?:\.\d+)?(?: |$)/.test(cell) || cell.startsWith(`${previous}.`)) return undefined;
  if (/build/i.test(header)) return previous.includes('.') ? ' Build ' : '.';
  return /minor|mr|patch|revision|ubr/i.test(header) && !cell.includes('.') ? '.' : undefined;
}

function versionsIn(columns: TableColumn[], cells: string[]): string[] {
  const versions: string[] = [];
  for (const column of columns) {
    const cell = cells[column.index];
    if (!cell) continue;
    const joint = versions.length > 0 && jointOf(column, versions.at(-1) ?? '', cell);
    versions.push(joint ? versions.pop() + joint + cell : cell);
  }
  return versions;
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
  const phrasesOf = memoize((cell: string) => phrasesIn(withoutQualifiers(cell), findMentions));

  function itemsOf(
    { product, own, nearby, listsAll }: Pair,
    cells: string[],
    isWanted: boolean,
  ): Described[] {
    const cell = cells[product.index] ?? '';
    if (!cell || isIdentifier(cell)) return [];
    const phrases = phrasesOf(cell);
    const versions = versionsIn(own, cells);
    const inCell = phrases.filter((each) =>
      each.versions?.some((version) => versions.length === 0 || looksLikeVersion(version)),
    );
    // "7-Zip 23.01 (x64)" has its version in its name, and "nginx 1.22; Grafana 11.6" has two items.
    if (inCell.length > 0 && !/\b(?:for|on) $/.test(inCell[0]?.before ?? ''))
      return inCell.map((each) =>
        withVersions(each.label, [...(each.versions ?? []), ...(inCell.length > 1 ? [] : versions)]),
      );
    // Of a remark, only the known name is taken.
    const label =
      product.role === 'product'
        ? withoutQualifiers(cell)
        : phrases.find((each) =>
            product.hint === 'remark' ? isWholeName(each) : !each.before && each.versions,
          )?.label;
    const vendor = hasPrograms && product.topic === 'system' ? '' : cells[vendorAt];
    const isKnown =
      phrases.length > 0 ||
      (!!vendor && phrasesOf(`${vendor} ${cell}`).some(({ before, versions }) => !before && versions));
    if (!label || !(isKnown || listsAll || isWanted)) return [];
    const nearbyVersions = versionsIn(nearby, cells);
    return [
      {
        ...withVersions(label, versions),
        ...(nearbyVersions.length > 0 && { nearbyVersions }),
        ...(vendor && { vendor, names: [`${vendor} ${label}`] }),
      },
    ];
  }

  return (cells, place) => {
    const identifiers = pairs.map(({ product }) => cells[product.index] ?? '').filter(isIdentifier);
    const named = pairs.flatMap((pair) =>
      pair === main && identifiers.length > 0 ? [] : itemsOf(pair, cells, false),
    );
    if (identifiers.length > 0) {
      // A purl or a CPE identifies the row's main product.
      const name = cells[main?.product.index ?? -1] ?? '';
      const [version] = versionsIn(main?.own ?? [], cells);
      const component = { name: isIdentifier(name) ? '' : name, group: cells[vendorAt], version };
      return [...readComponent({ ...component, ...identifiersAmong(identifiers) }, place), ...named];
    }
    const items = named.length > 0 || !main ? named : itemsOf(main, cells, true);
    return items.length > 0 ? items : [unread(place, '', 'It names no product.')];
  };
}
