import { idsOf } from '../../advisory/flaws';
import type { Product } from '../../advisory/model';
import { roundUp, type Roundup } from '../../formats/draft/roundup';
import { clip, unique } from '../../formats/draft/text';
import { notesAbout, UNNAMED_PRODUCT, type ImportedRecord, type Note } from '../../formats/draft/types';
import { MAX_BYTES } from '../../pipeline/file/limits';
import { slugify } from '../../pipeline/file/place';
import { SAMPLES } from '../../pipeline/leftovers';
import type { Draft } from './article';
import { boxOf, MAX_ITEMS, sentencesOf } from './notes';
import { advisoryKeys, asMarkdown, frontmatter, rowKeys } from './print';

/** So many flaws still fit in a file when every list is cut to one item. */
export const MAX_RECORDS = 30;
const CHARACTERS_PER_ITEM = 20;
/** The rest of the file's limit is left for the writer. */
const BUDGET = MAX_BYTES * 0.85;
/** The rows are fitted first, since they give the answers. */
const ROW_BUDGET = MAX_BYTES * 0.6;

/** A product has all its rows or none, since a part could mislead. */
function fittedRows({ products }: Roundup, budget: number, notes: Note[]): Roundup['products'] {
  let room = budget;
  return products.filter((rows) => {
    const size = Buffer.byteLength(frontmatter({ affected: rows.map(rowKeys) }));
    const fits = size <= room;
    if (fits) room -= size;
    else notesAbout(rows[0]?.device ?? '', notes)('The rows did not fit. Add those that matter.', 'answer');
    return fits;
  });
}

function sectionOf({ id, passages }: ImportedRecord, length: number, notes: Note[]): string[] {
  const blocks = passages.flatMap(({ heading, paragraphs }) => {
    const text = paragraphs.join('\n');
    if (text.length > length) notes.push({ about: id, text: 'The record’s text was cut short.' });
    const quotes = clip(text, length)
      .split('\n')
      .map((paragraph) => `> ${asMarkdown(paragraph)}`);
    return text ? [...(heading ? [`### ${heading}`] : []), quotes.join('\n>\n')] : [];
  });
  return blocks.length > 0 ? [`## What the record of ${asMarkdown(id)} says`, ...blocks] : [];
}

function draftOf(roundup: Roundup, today: string, maxItems: number, rowBudget: number): Draft {
  const { title, description, advisory, records } = roundup;
  const cuts: Note[] = [];
  const fit = <Item>(items: Item[], what: string): Item[] => {
    if (items.length > maxItems)
      cuts.push({ about: '', text: `Only ${maxItems} of ${items.length} ${what} fit.` });
    return items.slice(0, maxItems);
  };
  const rows = fittedRows(roundup, rowBudget, cuts).flat();
  const affected = rows.map(rowKeys);
  const vulnerabilities = advisory.vulnerabilities.map((flaw) => ({
    ...flaw,
    aliases: fit(flaw.aliases, 'aliases'),
    credits: fit(flaw.credits, 'credits'),
  }));
  const head = frontmatter({
    title,
    description: description ?? SAMPLES.description,
    date: today,
    categories: ["CVE's"],
    draft: true,
    advisory: advisoryKeys({
      ...advisory,
      vulnerabilities,
      products: affected.length > 0 ? [] : [UNNAMED_PRODUCT],
    }),
    affected,
    timeline: fit(roundup.timeline, 'timeline rows'),
  });
  const sections = records.flatMap((record) => sectionOf(record, CHARACTERS_PER_ITEM * maxItems, cuts));
  const links = fit(unique(records.flatMap((record) => record.links)), 'references');
  const notes = sentencesOf([...cuts, ...roundup.notes], maxItems);
  const body = [
    ...boxOf(
      notes,
      'Compare every row with the vendor’s advisory. Then read over the title, the description and the `action`, and delete this box.',
    ),
    ...sections,
    ...(links.length > 0 ? ['## References', links.map((link) => `- <${link}>`).join('\n')] : []),
  ];
  const [slug, flawIds] = [slugify(records[0]?.id ?? ''), advisory.vulnerabilities.flatMap(idsOf)];
  const products = roundup.newProducts.filter(({ name }) => rows.some(({ device }) => device === name));
  return { slug, text: `${head}\n${body.join('\n\n')}\n`, flawIds, notes, products };
}

/** A draft of the records. Its texts and lists are cut shorter, and only then its rows, until it fits in a file. */
export function advisoryDraft(records: ImportedRecord[], today: string, known: Product[] = []): Draft {
  const roundup = roundUp(records, today, known);
  for (let maxItems = MAX_ITEMS; ; maxItems /= 2) {
    const draft = draftOf(roundup, today, Math.ceil(maxItems), ROW_BUDGET * Math.min(1, maxItems));
    if (Buffer.byteLength(draft.text) <= BUDGET || maxItems < 1 / MAX_ITEMS) return draft;
  }
}
