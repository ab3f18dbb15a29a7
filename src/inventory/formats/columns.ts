import { UnreadableInventory } from '../inventory';

/** The headings of each column, best first: "Name" beside "Product" is usually the host's. */
const HEADINGS = {
  name: [
    /^(product|software|package|component|application|app|program|library|dependency)s?(name|title)?$/,
    /^(display)?name$/,
    /^(model|os|operatingsystem)(name)?$/,
    /^(device|item|asset|title)(name)?$/,
  ],
  version: [
    /^(installed|current|running|deployed)version$|^version(installed|inuse)$/,
    /^(product|software|package|component|application|app|display)?ver(sion)?s?(no|number)?$/,
    /^(firmware|os)version$|^firmware$/,
    /^build(number)?$|^release$/,
  ],
  purl: [/^(purl|packageurl)s?$/],
  group: [/^(vendor|publisher|manufacturer|supplier|group)(name)?$/],
};

/** Where each fact is in a row, or -1. */
export type Columns = Record<keyof typeof HEADINGS, number>;

/** The columns that a row names, or null when it is no header. */
export function readHeader(cells: string[]): Columns | null {
  const headings = cells.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
  const candidates = (patterns: RegExp[]): number[] =>
    patterns
      .map((pattern) => headings.flatMap((heading, index) => (pattern.test(heading) ? [index] : [])))
      .find((found) => found.length > 0) ?? [];
  const [name = -1] = candidates(HEADINGS.name);
  const [purl = -1] = candidates(HEADINGS.purl);
  const [group = -1] = candidates(HEADINGS.group);
  const [version = -1, rival] = candidates(HEADINGS.version);
  if (purl < 0 && (name < 0 || version < 0)) return null;
  if (rival !== undefined) {
    throw new UnreadableInventory(
      `Both "${cells[version]}" and "${cells[rival]}" could hold the version. Head the right column "Installed version".`,
    );
  }
  return { name, version, purl, group };
}
