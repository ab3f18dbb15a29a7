import type { FindMentions } from '../match/mentions';
import { isIdentifier } from './component';
import { readHeading, type Heading } from './headings';
import { phrasesIn, withoutQualifiers, type Phrase } from './phrases';
import { isAddress, looksLikeVersion } from './versions';

/** What a column's header and cells look like. A share is of its first few hundred different cells, from 0 to 1. */
export interface Profile extends Heading {
  index: number;
  header: string;
  /** "Grafana" in a header such as "Grafana version". */
  productInHeader?: string;
  isEmpty: boolean;
  /** Some cell, anywhere in the column, names a known product. */
  hasKnown: boolean;
  shares: Record<'known' | 'versions' | 'addresses' | 'longVersions' | 'hosts', number>;
}

const SAMPLE = 300;

/**
 * Whether a name in a cell is a product, in a column that is not known to hold them. A machine may be called "grafana",
 * but one called "ER605" is that model. A site called "Office" is not Microsoft Office.
 */
export function isItemUnder({ hint }: Heading, { label, before, versions, isSpelledOut }: Phrase): boolean {
  const isNumbered = /\d/.test(label);
  if (hint === 'host') return isNumbered && isSpelledOut && !before && !!versions;
  if (versions?.length) return true;
  return !before && (isNumbered || (!!versions && (isSpelledOut || hint !== 'remark')));
}

export function profileOf(
  header: string,
  index: number,
  rows: string[][],
  findMentions: FindMentions,
): Profile {
  const heading = readHeading(header);
  const phrasesOf = (cell: string): Phrase[] => phrasesIn(withoutQualifiers(cell), findMentions);
  const isKnown = (cell: string): boolean =>
    isIdentifier(cell) || phrasesOf(cell).some((phrase) => isItemUnder(heading, phrase));

  const cells = new Set<string>();
  if (heading.hint !== 'secret') for (const row of rows) if (row[index]) cells.add(row[index]);
  const all = [...cells];
  const sample = all.slice(0, SAMPLE);
  const share = (test: (cell: string) => boolean): number =>
    sample.filter(test).length / (sample.length || 1);
  return {
    ...heading,
    index,
    header,
    productInHeader: phrasesOf(header).find(
      ({ versions, after }) => versions?.length === 0 && !/[,;|]/.test(after),
    )?.label,
    isEmpty: all.length === 0,
    hasKnown: all.some(isKnown),
    shares: {
      known: share(isKnown),
      versions: share(looksLikeVersion),
      addresses: share(isAddress),
      // Those that cannot be a price or a size, as 15.7 and 1.5e3 can.
      longVersions: share((cell) => looksLikeVersion(cell) && !/^\d+\.\d+(?:e[+-]?\d+)?$/i.test(cell)),
      hosts: share((cell) => /^\p{L}+[\d._-][\w.-]*$/u.test(cell)),
    },
  };
}
