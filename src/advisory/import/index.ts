import { cveUrl } from '../links';
import { productsOf } from '../products';
import type { AffectedRow } from '../types';
import { flawOf, type Flaw } from './flaw';
import { objectsOf } from './json';
import { mergeNotes, type Flag, type Note } from './notes';
import { passagesOf, type Passage } from './passages';
import { productsIn } from './products';
import type { CveRecord } from './record';
import { linksOf, tagged } from './references';
import { affectedOf } from './rows';
import { clip, grouped, nameOf, shortList, unique } from './text';
import { timelineOf, type TimelineRow } from './timeline';

/** A draft advisory. All its text is plain, and what is unknown is empty. */
export interface Imported {
  title: string;
  description: string;
  advisory: {
    vendor: string;
    products: string[];
    vendorLink: string;
    patchLink: string;
    vulnerabilities: (Flaw & { link: string })[];
  };
  affected: AffectedRow[];
  timeline: TimelineRow[];
  sections: { cve: string; passages: Passage[] }[];
  links: string[];
  /** What the writer must check. */
  notes: string[];
}

const NOT_STATED = 'Not stated';

function vendorsOf(records: CveRecord[], flag: Flag): string[] {
  const names = records.flatMap(({ cna }) => objectsOf(cna.affected)).map(({ vendor }) => nameOf(vendor));
  const spellings = grouped(names.filter(Boolean), (name) => name.toLowerCase().replace(/[\s.,]/g, ''));
  const vendors = [...spellings.values()].flatMap((group) => group.slice(0, 1));
  if (vendors.length === 0) flag('', 'No vendor is named. Fill in "vendor".');
  if (vendors.length > 1) flag('', 'Several vendors are named, but an advisory has one. Correct "vendor".');
  return vendors;
}

/** One advisory from one or more records. `maxItems` is the most items that any of its lists may hold. */
export function importRecords(records: CveRecord[], maxItems: number): Imported {
  const notes: Note[] = [];
  const flag: Flag = (about, text) => void notes.push({ about, text });
  const fit = <Item>(items: Item[], what: string): Item[] => {
    if (items.length > maxItems) flag('', `Only ${maxItems} of ${items.length} ${what} fit.`);
    return items.slice(0, maxItems);
  };

  const vendors = vendorsOf(records, flag);
  const affected = affectedOf(productsIn(records, vendors, flag), records.length, maxItems, flag);
  const products = productsOf(affected);
  const flaws = records.map((record) => flawOf(record, flag));
  const pages = records.map(({ id, cna }) => {
    const [page = ''] = tagged(cna, 'vendor-advisory');
    if (!page)
      flag(id, 'No reference is tagged as the vendor’s advisory. Choose "vendorLink" from the references.');
    return page;
  });
  const vendorLink = unique(pages).length === 1 ? (pages[0] ?? '') : '';
  const patches = unique(records.flatMap(({ cna }) => tagged(cna, 'patch')));
  if (patches.length > 1) flag('', 'Several references are tagged as patches. Choose "patchLink" from them.');

  const ids = records.map(({ id }) => id);
  const sections = records.map((record) => ({
    cve: record.id,
    passages: passagesOf(record, 20 * maxItems, flag),
  }));
  const subject = products.length === 1 ? products[0] : vendors.length === 1 ? `${vendors[0]} products` : '';
  const topic = records.length === 1 ? flaws[0]?.title : '';
  const summary = topic || (subject && `${records.length === 1 ? 'a flaw' : 'flaws'} in ${subject}`);
  const opening =
    records.length === 1 ? sections[0]?.passages.find(({ heading }) => !heading)?.paragraphs[0] : '';
  const timeline = fit(timelineOf(records, flaws, flag), 'timeline rows');
  const links = fit(unique(records.flatMap((record) => linksOf(record, flag))), 'references');
  return {
    title: shortList(ids, 2) + (summary ? `: ${summary}` : ''),
    description: clip(opening || `An advisory on ${shortList(ids, 4)}.`, 200),
    advisory: {
      vendor: shortList(vendors, 3) || NOT_STATED,
      products: products.length > 0 ? products : [NOT_STATED],
      vendorLink,
      patchLink: patches.length === 1 ? (patches[0] ?? '') : '',
      vulnerabilities: flaws.map((flaw, index) => ({
        ...flaw,
        link: vendorLink ? '' : (pages[index] ?? ''),
      })),
    },
    affected,
    timeline,
    sections,
    links: unique([...ids.map(cveUrl), ...links]),
    notes: mergeNotes(notes, maxItems),
  };
}
