import { memoize } from 'es-toolkit';
import type { Product, Statement } from '../../advisory/model';
import { packageKey, readPurl, type Purl } from '../../advisory/purl';
import { groupsOf } from '../../text/groups-of';
import type { DataArticle } from '../data';
import { numberingOf, type Numbering } from './numbering';
import { keyOf } from './words';

/** What one article says of one product. Each release of a distribution has a subject of its own. */
export interface Subject {
  article: DataArticle;
  product: Product;
  /** The same for this product in every article. */
  key: string;
  vendor: string;
  purl: Purl | null;
  /** Empty where the article only names the product, or is withdrawn. */
  rows: Statement[];
  numbering: Numbering;
}

/** Many rows name one package. */
const partsOf = memoize((text: string | null) => (text ? readPurl(text) : null));

export function subjectsOf(article: DataArticle): Subject[] {
  const subject = (product: Product, rows: Statement[]): Subject => ({
    article,
    product,
    key: keyOf(product.name),
    vendor: product.vendor ?? article.advisory?.vendor ?? '',
    purl: partsOf(product.purl),
    rows,
    numbering: numberingOf(product, rows),
  });
  const byProduct = groupsOf(article.affected, ({ product }) => {
    const purl = partsOf(product.purl);
    return purl ? `${packageKey(purl)} ${purl.release}` : keyOf(product.name);
  });
  return [
    ...byProduct.map((rows) => subject(rows[0].product, rows)),
    ...(article.withoutRows ?? []).map((product) => subject(product, [])),
  ];
}

/** A registry's package has an exact name: `lodash-core` is not an edition of `lodash`. */
export const isPackage = (purl: Purl | null): purl is Purl => purl !== null && purl.type !== 'generic';

/** The product's name, with its release where the name does not give it: "saslkit (debian 12)". */
export function titleOf({ product: { name }, purl }: Subject): string {
  return purl?.release && !name.includes(purl.release) ? `${name} (${purl.namespace} ${purl.release})` : name;
}
