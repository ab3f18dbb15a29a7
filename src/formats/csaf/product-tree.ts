import { groupBy } from 'es-toolkit';
import { groupByName } from '../../advisory/products';
import { printPurl, readPurl } from '../../advisory/purl';
import { leafKey, leafName, type Leaf } from './leaves';
import { EVERY_VERSION } from './versions';

function versionedPurl(purl: string, version: string | undefined): string | undefined {
  const parts = readPurl(purl);
  return parts ? printPurl({ ...parts, version }) : undefined;
}

/** CSAF's schema wants all thirteen fields of a CPE 2.3 name, and writers often stop after the product or escape nothing. */
function versionedCpe(cpe: string, version: string | undefined): string | undefined {
  const fields = cpe.split(/(?<!\\):/);
  const isWritable = /^[!-~]*$/.test(cpe + (version ?? ''));
  if (fields[1] !== '2.3') return version ? undefined : cpe;
  if (!isWritable) return undefined;
  const whole = Array.from({ length: 13 }, (_, index) => fields[index] || '*').map((field) =>
    field.replace(/\\.|[^\w.*?-]/g, (part) => (part.length > 1 ? part : `\\${part}`)),
  );
  return (version ? whole.with(5, version.replace(/[^\w.-]/g, '\\$&')) : whole).join(':');
}

/** A purl or CPE with no version matches every version, so it never stands for some that are safe. */
function identifiersOf({ product, branch, status, condition }: Leaf): object | undefined {
  const version = branch?.category === 'product_version' ? branch.name : undefined;
  const isExact = !condition && (version !== undefined || branch?.name === EVERY_VERSION);
  if (status !== 'known_affected' && !isExact) return undefined;
  const purl = product.purl ? versionedPurl(product.purl, version) : undefined;
  const cpe = product.cpe ? versionedCpe(product.cpe, version) : undefined;
  return purl || cpe ? { purl, cpe } : undefined;
}

/** The tree of vendors, products and versions, in which leaves that several flaws share stand once. */
export function productTree(leaves: Leaf[]): { tree: object; idOf(leaf: Leaf): string } {
  const sharing = groupBy(leaves, leafKey);
  const numbers = new Map(Object.keys(sharing).map((key, index) => [key, index + 1]));
  const idOf = (leaf: Leaf): string => `CSAFPID-${String(numbers.get(leafKey(leaf))).padStart(4, '0')}`;
  const productOf = (leaf: Leaf): object => ({
    product_id: idOf(leaf),
    name: leafName(leaf),
    product_identification_helper: identifiersOf(leaf),
  });

  const productBranches = (own: [Leaf, ...Leaf[]]): object[] => {
    const { name } = own[0].product;
    const versions = own.flatMap((leaf) =>
      leaf.branch ? [{ ...leaf.branch, product: productOf(leaf) }] : [],
    );
    const contents = [
      ...(versions.length > 0 ? [{ branches: versions }] : []),
      ...own.filter(({ branch }) => !branch).map((leaf) => ({ product: productOf(leaf) })),
    ];
    return contents.map((content) => ({ category: 'product_name', name, ...content }));
  };
  // Where versions are affected by one flaw and not by another, the stricter rule for identifiers holds.
  const distinct = Object.values(sharing).flatMap(
    (same) => same.find(({ status }) => status !== 'known_affected') ?? same.slice(0, 1),
  );
  const branches = groupByName(distinct, ({ vendor }) => vendor).map((own) => ({
    category: 'vendor',
    name: own[0].vendor,
    branches: groupByName(own, ({ product }) => product.name).flatMap(productBranches),
  }));
  return { tree: { branches }, idOf };
}
