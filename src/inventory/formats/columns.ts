import type { ChosenRoles, Role } from '../inventory';
import type { FindMentions } from '../match/mentions';
import { isIdentifier } from './component';
import { readHeading, type Heading } from './headings';
import { isWholeName, phrasesIn, withoutQualifiers, type Phrase } from './phrases';
import { isAddress, looksLikeVersion } from './versions';

export interface TableColumn extends Heading {
  index: number;
  header: string;
  role: Role;
  /** Whatever its role, some cell in it names a known product, and each such cell is an item. */
  isSearched: boolean;
}

/** A column's role shows in this many of its different cells. Known products are looked for in all of them. */
const SAMPLE = 300;

interface Profile extends TableColumn {
  /** The share of its different cells that pass a test. */
  share(test: (cell: string) => boolean): number;
  isEmpty: boolean;
}

/** Decides what each column holds, by its cells and with its header as a hint. */
export function readColumns(
  headers: string[],
  rows: string[][],
  findMentions: FindMentions,
  chosen: ChosenRoles,
): TableColumn[] {
  const phrasesOf = (cell: string): Phrase[] => phrasesIn(withoutQualifiers(cell), findMentions);
  const isKnown = (cell: string): boolean =>
    isIdentifier(cell) || phrasesOf(cell).some(({ versions, label }) => versions || /\d/.test(label));
  const namesOne = (cell: string): boolean =>
    isIdentifier(cell) || phrasesOf(cell).some((each) => each.versions?.length || isWholeName(each));
  const columns = headers.map((header, index): Profile => {
    const heading = readHeading(header);
    const cells = [...new Set(rows.map((row) => row[index] ?? ''))].filter(Boolean);
    const sample = cells.slice(0, SAMPLE);
    const share: Profile['share'] = (test) => sample.filter(test).length / (sample.length || 1);
    const isSearched =
      heading.hint !== 'secret' &&
      heading.hint !== 'vendor' &&
      cells.some(heading.hint === 'remark' ? namesOne : isKnown);
    return { ...heading, index, header, role: 'unused', isSearched, share, isEmpty: cells.length === 0 };
  });
  const free = (): Profile[] => columns.filter(({ role, hint }) => role === 'unused' && hint !== 'secret');
  const has = (role: Role): boolean => columns.some((column) => column.role === role);
  const give = (role: Role, ...found: (Profile | undefined)[]): void =>
    found.forEach((column) => column && (column.role = role));

  give(
    'vendor',
    free().find(({ hint }) => hint === 'vendor'),
  );
  give('product', ...free().filter(({ hint }) => hint === 'product' || hint === 'identifier'));
  const mayHoldProducts = ({ hint }: Profile): boolean => !hint || ['name', 'version', 'kind'].includes(hint);
  give(
    'product',
    ...free().filter((each) => each.isSearched && mayHoldProducts(each) && each.share(isKnown) >= 0.5),
  );

  const stems = columns.filter(({ role }) => role === 'product').map(({ stem }) => stem);
  const isNamedVersion = ({ hint, header, stem }: Profile): boolean =>
    hint === 'version' || (hint === 'otherNumber' && /ver/i.test(header) && stems.includes(stem));
  give('version', ...free().filter(isNamedVersion));
  const numbered = free().filter(
    ({ hint, share }) => (!hint || hint === 'name') && share(looksLikeVersion) >= 0.3,
  );
  // A column of addresses, or of numbers such as 15.7, holds the versions only if no other does.
  const isDoubtful = ({ share }: Profile): boolean =>
    share((cell) => isAddress(cell) || /^\d+\.\d+$/.test(cell)) === 1;
  give(
    'version',
    ...numbered.filter((each) => !isDoubtful(each) || /install|current|running/i.test(each.header)),
  );
  if (!has('version')) give('version', ...numbered.filter(({ share }) => share(isAddress) < 1));

  const looksLikeHosts = ({ share }: Profile): boolean =>
    share((cell) => /^\p{L}[\p{L}\d]*[\d._-][\w.-]*$/u.test(cell)) >= 0.5;
  const firstVersion = columns.findIndex(({ role }) => role === 'version');
  // "Name" beside "OS" holds programs if the version comes between them, and machines if it does not.
  const isBeforeVersion = ({ hint, index }: Profile): boolean =>
    hint === 'name' &&
    index < firstVersion &&
    !columns.some(
      (each) => each.role === 'product' && (each.index < firstVersion || each.topic === 'application'),
    );
  const unnamed = free().filter(({ hint, isSearched }) => isSearched && (!hint || hint === 'name'));
  give(
    'product',
    ...free().filter((each) => isBeforeVersion(each) && unnamed.every((other) => other === each)),
  );
  if (!has('product')) give('product', ...unnamed);
  if (!has('product')) give('product', ...free().filter(({ isSearched }) => isSearched));
  // Among many columns with no header to go by, a guess might show a password.
  const texts = free().filter(
    ({ isEmpty, hint }) => !isEmpty && (!hint || hint === 'name' || hint === 'host'),
  );
  if (!has('product') && texts.length <= 2)
    give('product', texts.findLast(({ index }) => index < firstVersion) ?? texts[0]);

  const [first] = columns.filter(({ isEmpty }) => !isEmpty);
  const named = free().find(({ hint }) => hint === 'host');
  const likely = free().find(
    (each) => each.hint === 'name' || (each === first && !each.hint && looksLikeHosts(each)),
  );
  give('host', named ?? likely);

  return columns.map(({ index, header, hint, topic, stem, role, isSearched }) => ({
    ...{ index, header, hint, topic, stem },
    role: chosen[index] ?? role,
    // A machine may well be called "grafana".
    isSearched: isSearched && !chosen[index] && index !== named?.index,
  }));
}
