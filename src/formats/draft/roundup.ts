import { idsOf, labelOf } from '../../advisory/flaws';
import type { Advisory, Product, Vulnerability } from '../../advisory/model';
import { groupsOf } from '../../text/groups-of';
import { actionOf } from './action';
import { nameProducts } from './catalogue';
import { headingsOf, kindOf, type Headings } from './headings';
import { looseKey, unique } from './text';
import { UNNAMED_VENDOR, type ImportedRecord, type Note, type Row, type TimelineRow } from './types';

/** Several records as one advisory. */
export interface Roundup extends Headings {
  advisory: Advisory;
  /** Each product's rows. A row's `flaws` are as in the model: empty means all of them. */
  products: (Row & { flaws: string[] })[][];
  /** The entries that `products.yaml` lacks. */
  newProducts: Product[];
  timeline: TimelineRow[];
  /** The records that it is made of. */
  records: ImportedRecord[];
  notes: Note[];
}

/** Two databases may each have a record of one flaw. The first is completed from the second. */
function joined(first: Vulnerability, second: Vulnerability): Vulnerability {
  const known = Object.fromEntries(Object.entries(first).filter(([, value]) => value !== null));
  const flaw = { ...second, ...known };
  const { rating, severity, scoredBy } = first.rating || !second.rating ? flaw : second;
  return {
    ...flaw,
    rating,
    severity,
    scoredBy,
    aliases: unique([...idsOf(first), ...idsOf(second)]).filter((id) => id !== flaw.id && id !== flaw.cve),
    cwe: unique([...first.cwe, ...second.cwe]),
    credits: unique([...first.credits, ...second.credits]),
  };
}

/** The flaws, once each, and the id of each record's. */
function flawsOf(records: ImportedRecord[]): { flaws: Vulnerability[]; flawIds: string[] } {
  const spellings = new Map<string, string>();
  const flaws = new Map<string, Vulnerability>();
  const flawIds = records.map(({ flaw, products }) => {
    const name = products.find(({ vendor }) => vendor)?.vendor ?? UNNAMED_VENDOR;
    const vendor = spellings.get(looseKey(name)) ?? name;
    spellings.set(looseKey(name), vendor);
    const same = [...flaws.values()].find((other) => idsOf(other).some((id) => idsOf(flaw).includes(id)));
    const whole = same ? joined(same, flaw) : { ...flaw, vendor };
    flaws.set(whole.id, whole);
    return whole.id;
  });
  return { flaws: [...flaws.values()], flawIds };
}

/** A row that several flaws share is said once. */
function productsOf(records: ImportedRecord[], flawIds: string[]): Roundup['products'] {
  const mentions = records.flatMap(({ products }, index) =>
    products.flatMap(({ rows }) => rows.map((row) => ({ row, flaw: flawIds[index] ?? '' }))),
  );
  const count = unique(flawIds).length;
  return groupsOf(mentions, ({ row }) => row.device).map((own) =>
    groupsOf(own, ({ row }) => [row.condition, row.versions]).map((same) => {
      const flaws = unique(same.map(({ flaw }) => flaw));
      return { ...same[0].row, flaws: flaws.length < count ? flaws : [] };
    }),
  );
}

/** The records' dates, oldest first. An event that several share is one row. */
function timelineOf(records: ImportedRecord[]): TimelineRow[] {
  const events = unique(
    records.flatMap(({ flaw, timeline }) => timeline.map((row) => ({ ...row, id: labelOf(flaw) }))),
  );
  const count = unique(records.map(({ flaw }) => labelOf(flaw))).length;
  const rows = groupsOf(events, ({ date, event }) => date + event).map((group) => {
    const [{ date, event }] = group;
    const ids = group.length < count ? ` (${group.map(({ id }) => id).join(', ')})` : '';
    return { date, event: event + ids };
  });
  return rows.sort((a, b) => a.date.localeCompare(b.date));
}

/** One advisory from one or more records. What all its flaws share is said once, and the rest by each flaw. */
export function roundUp(given: ImportedRecord[], today: string, known: Product[] = []): Roundup {
  const standing = given.filter(({ withdrawal }) => !withdrawal);
  const { records, added } = nameProducts(standing.length > 0 ? standing : given, known);
  const { flaws, flawIds } = flawsOf(records);
  const [vendor = null, vendorLink = null, patchLink = null] = (['vendor', 'link', 'patchLink'] as const).map(
    (key) => {
      const [value, ...others] = unique(flaws.map((flaw) => flaw[key]));
      if (others.length > 0) return null;
      for (const flaw of flaws) flaw[key] = null;
      return value;
    },
  );
  const reason = records.map(({ withdrawal }) => withdrawal).join(' ');
  const withdrawn = standing.length > 0 ? null : { date: today, reason };

  const products = productsOf(records, flawIds);
  const leftOut = given
    .filter(({ withdrawal }) => withdrawal && !withdrawn)
    .map(({ id }) => ({ about: id, text: 'The record was withdrawn, so it is left out.' }));
  const notes = records.flatMap(({ id: about, withdrawal, products: own, notes: said }): Note[] => {
    const vendors = unique(own.map((each) => looseKey(each.vendor)).filter(Boolean)).length;
    const texts = [
      withdrawal && 'The record was withdrawn, and so is this advisory. Say why in "reason".',
      vendors === 0 && 'No vendor is named. Fill in "vendor".',
      vendors > 1 && 'Several vendors are named, but a flaw has one. Check "vendor".',
      own.length === 0 && 'The record names no product. Add "affected" rows from the vendor’s advisory.',
    ];
    return [...texts.flatMap((text) => (text ? [{ about, text, risk: 'answer' as const }] : [])), ...said];
  });
  const advisory: Advisory = {
    id: null,
    vendor,
    products: [],
    foundByUs: false,
    action: null,
    vendorLink,
    patchLink,
    revisions: [],
    withdrawn,
    vulnerabilities: flaws,
  };
  const affected = products.filter((rows) =>
    rows.some(({ versions }) => typeof versions === 'string' || versions.ranges.length > 0),
  );
  return {
    ...headingsOf(
      advisory,
      affected.flatMap(([row]) => row?.device ?? []),
      records,
    ),
    advisory: {
      ...advisory,
      action: actionOf(affected, advisory),
      vulnerabilities: flaws.map((flaw) => ({ ...flaw, title: flaw.title ?? kindOf(flaw, records) ?? null })),
    },
    products,
    timeline: timelineOf(records),
    newProducts: added,
    records,
    notes: [...leftOut, ...notes],
  };
}
