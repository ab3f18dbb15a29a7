import { importRecords, type Imported } from '../../advisory/import';
import type { CveRecord } from '../../advisory/import/record';
import { MAX_BYTES } from '../../pipeline/file/limits';
import type { Draft } from './article';
import { frontmatter } from './frontmatter';
import { asMarkdown } from './markdown';

/** So many flaws still fit in a file when every list is cut to one item. */
export const MAX_RECORDS = 30;
const MAX_ITEMS = 256;
/** The rest of the file's limit is left for the writer. */
const BUDGET = MAX_BYTES * 0.75;

function bodyOf({ notes, sections, links }: Imported): string {
  return [
    '<Callout type="warning" title="Check before publishing">',
    notes.map((note) => `- ${asMarkdown(note)}`).join('\n'),
    'Then write the title, the description and an `action` in your own words, and delete this box.',
    '</Callout>',
    ...sections.flatMap(({ cve, passages }) => [
      `## What the record of ${cve} says`,
      ...passages.flatMap(({ heading, paragraphs }) => [
        ...(heading ? [`### ${heading}`] : []),
        paragraphs.map((paragraph) => `> ${asMarkdown(paragraph)}`).join('\n>\n'),
      ]),
    ]),
    '## References',
    links.map((link) => `- <${link}>`).join('\n'),
  ].join('\n\n');
}

/** A draft of the records, with its lists cut shorter until it fits in a file. */
export function advisoryDraft(records: CveRecord[], today: string, maxItems = MAX_ITEMS): Draft {
  const imported = importRecords(records, maxItems);
  const { title, description, advisory, affected, timeline, notes } = imported;
  const head = {
    title,
    description,
    date: today,
    categories: ["CVE's"],
    draft: true,
    advisory,
    affected,
    timeline,
  };
  const text = `${frontmatter(head)}\n${bodyOf(imported)}\n`;
  if (Buffer.byteLength(text) > BUDGET && maxItems > 1) return advisoryDraft(records, today, maxItems / 2);
  const cves = records.map(({ id }) => id);
  return { slug: cves[0]?.toLowerCase() ?? '', text, cves, notes };
}
