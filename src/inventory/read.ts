import { readJson } from './formats/json';
import { readLines } from './formats/lines';
import { readTable } from './formats/table';
import { readCycloneDxXml } from './formats/xml';
import {
  refuseLargeFile,
  refuseManyItems,
  unread,
  UnreadableInventory,
  type Entry,
  type Inventory,
  type IsKnown,
  type Item,
} from './inventory';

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

function readEntries(text: string, fileName: string, isKnown: IsKnown): Entry[] {
  if (JSON_SIGNS.test(text)) return readJson(text);
  const [, refusal] = OTHER_FORMATS.find(([pattern]) => pattern.test(text)) ?? [];
  if (refusal) throw new UnreadableInventory(refusal);
  if (XML_SIGNS.test(text)) return readCycloneDxXml(text);
  const lines = text
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r{0,2}\n|\r/);
  return readTable(lines) ?? readLines(lines, fileName, isKnown);
}

/** A garbled name would match nothing, and seem to be in no advisory. */
function unlessGarbled(entry: Entry): Entry {
  if (!('label' in entry) || !entry.line || !(entry.label + entry.version).includes('\ufffd')) return entry;
  const problem = 'It is not UTF-8 text. Save the file as UTF-8 (in Excel, "CSV UTF-8").';
  return unread(`Line ${entry.line}`, `${entry.label} ${entry.version}`, problem);
}

/** Reads an inventory in any format, which it tells from the content. Throws `UnreadableInventory`. */
export function readInventory(bytes: Uint8Array, fileName: string, isKnown: IsKnown): Inventory {
  refuseLargeFile(bytes.length);
  // Excel's "Unicode Text" and PowerShell write UTF-16, with a byte order mark.
  const text = new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0]).decode(bytes);
  if (!text.trim()) throw new UnreadableInventory('The inventory is empty.');
  // Text that was copied from a ticket or a chat may come in a Markdown fence.
  const entries = readEntries(text.replace(/^```.*/gm, ''), fileName, isKnown).map(unlessGarbled);
  const all = entries.filter((entry) => 'label' in entry);
  refuseManyItems(all.length);
  // A lock file or an SBOM repeats a package wherever it is used. Each line of a list may be another machine.
  const keyOf = ({ label, version, line }: Item): string => `${line} ${label} ${version}`;
  const items = [...new Map(all.map((item) => [keyOf(item), item])).values()];
  return { items, unread: entries.filter((entry) => 'problem' in entry) };
}
