import { partition } from 'es-toolkit';
import { decode } from '../text/decode';
import { readJson } from './formats/json';
import { findLayout } from './formats/layout';
import { readLines } from './formats/lines';
import { readTable } from './formats/table';
import { readCycloneDxXml } from './formats/xml';
import {
  refuseLargeFile,
  UnreadableInventory,
  type ChosenRoles,
  type Column,
  type Entry,
  type Inventory,
  type Item,
} from './inventory';
import type { FindMentions } from './match/mentions';

/** Also true of a document with something in front of it, which must be refused and not read as lines. */
const JSON_SIGNS = /^\s*(\{|\[\s*[{"\]])|"(bomFormat|spdxVersion|lockfileVersion)" *:/;
const XML_SIGNS = /^\s*<(\?xml|!|project\b)|<(\w+:)?bom[\s>]/;

/** Files that people will try, and that would give nonsense if each line were taken for an item. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/\0|^%PDF-/, 'This is not a text file. From a spreadsheet, save it as CSV UTF-8.'],
  [/^(SPDXVersion|spdxVersion):/m, 'Only the JSON form of SPDX can be read. Export it as JSON.'],
  [
    /^(# yarn lockfile|__metadata:|lockfileVersion:|\[\[package\]\])/m,
    'This kind of lock file cannot be read. Export a CycloneDX SBOM from it.',
  ],
];

interface Options {
  fileName?: string;
  roles?: ChosenRoles;
}

function readEntries(
  text: string,
  findMentions: FindMentions,
  { fileName = '', roles = {} }: Options,
): { entries: Entry[]; columns?: Column[] } {
  if (JSON_SIGNS.test(text)) return { entries: readJson(text) };
  const [, refusal] = OTHER_FORMATS.find(([pattern]) => pattern.test(text)) ?? [];
  if (refusal) throw new UnreadableInventory(refusal);
  if (XML_SIGNS.test(text)) return { entries: readCycloneDxXml(text) };
  const lines = text
    // eslint-disable-next-line no-control-regex -- A terminal's colours.
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]|(?<=[ -~])[\u200c\u200d]|\x1b\[[\d;]*m/g, '')
    .replace(/[\u00a0\u202f\u3000．０-９Ａ-Ｚａ-ｚ]/g, (wide) => wide.normalize('NFKC'))
    .split(/\r{0,2}\n|\r/);
  const layout = findLayout(lines);
  return layout
    ? readTable(lines, layout, findMentions, roles)
    : { entries: readLines(lines, fileName, findMentions) };
}

/** Reads an inventory in any format, which it tells from the content. Throws `UnreadableInventory`. */
export function readInventory(
  bytes: Uint8Array,
  findMentions: FindMentions,
  options: Options = {},
): Inventory {
  refuseLargeFile(bytes.length);
  const text = decode(bytes);
  if (!text.trim()) throw new UnreadableInventory('The inventory is empty.');
  // Text that was copied from a ticket or a chat may come in a Markdown fence.
  const { entries, columns } = readEntries(text.replace(/^```.*/gm, ''), findMentions, options);
  const [items, unread] = partition(entries, (entry): entry is Item => 'label' in entry);
  return { items, unread: partition(unread, ({ product }) => !!product).flat(), columns };
}
