import type { FindMentions } from '../match/mentions';
import { isIdentifier } from './component';
import { readHeading, type Heading } from './headings';
import { isWholeName, phrasesIn, withoutQualifiers, type Phrase } from './phrases';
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
  shares: Record<'known' | 'versions' | 'addresses' | 'decimals' | 'hosts', number>;
}

const SAMPLE = 300;

export function profileOf(
  header: string,
  index: number,
  rows: string[][],
  findMentions: FindMentions,
): Profile {
  const heading = readHeading(header);
  const phrasesOf = (cell: string): Phrase[] => phrasesIn(withoutQualifiers(cell), findMentions);
  const counts = (phrase: Phrase): boolean =>
    heading.hint === 'remark'
      ? !!phrase.versions?.length || isWholeName(phrase)
      : !!phrase.versions || /\d/.test(phrase.label);
  const isKnown = (cell: string): boolean => isIdentifier(cell) || phrasesOf(cell).some(counts);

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
    hasKnown: heading.hint !== 'vendor' && all.some(isKnown),
    shares: {
      known: share(isKnown),
      versions: share(looksLikeVersion),
      addresses: share(isAddress),
      decimals: share((cell) => /^\d+\.\d+$/.test(cell)),
      hosts: share((cell) => /^\p{L}[\p{L}]*[\d._-][\w.-]*$/u.test(cell)),
    },
  };
}
