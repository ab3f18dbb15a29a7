import { toUri } from '../uri';
import { itemsOf, objectsOf, type Fields } from './json';
import type { Flag } from './notes';
import type { CveRecord } from './record';
import { oneLine, unique } from './text';

const MAX_LENGTH = 500;

/** Empty for anything but a whole web address. A relative one would point into this site. */
function webAddress(value: unknown): string {
  const url = oneLine(value);
  if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) return '';
  const uri = toUri(url, url);
  return uri.length <= MAX_LENGTH && URL.canParse(uri) && !new URL(uri).hostname.endsWith('.invalid')
    ? uri
    : '';
}

/** The addresses to which the CNA gives this tag. Another provider's "vendor advisory" may be another vendor's. */
export function tagged(cna: Fields, tag: string): string[] {
  const references = objectsOf(cna.references).filter(({ tags }) => itemsOf(tags).includes(tag));
  return unique(references.map(({ url }) => webAddress(url)).filter(Boolean));
}

export function linksOf({ id, cna, adps }: CveRecord, flag: Flag): string[] {
  const urls = [cna, ...adps].flatMap(({ references }) => objectsOf(references)).map(({ url }) => url);
  for (const url of urls.filter((each) => !webAddress(each))) {
    flag(id, `The reference "${oneLine(url, 120)}" is not a usable web address, so it is not linked.`);
  }
  return urls.map(webAddress).filter(Boolean);
}
