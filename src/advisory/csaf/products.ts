import { productsOf, rowsFor } from '../products';
import type { Advisory, AffectedRow } from '../types';
import { parseFixes } from '../versions/fixes';
import { spansOf, standingOf } from '../versions/span';
import { versionBranch, type VersionBranch } from './version-branch';

/** A leaf of the product tree. */
export interface Product {
  id: string;
  device: string;
  name: string;
  /** Null when the versions are not given, or only in words. */
  version: VersionBranch | null;
  status: 'known_affected' | 'fixed';
  /** The row's `fixed` text, for an affected product. */
  remedy: string;
}

type Leaf = Omit<Product, 'id'>;

function leaf(device: string, version: VersionBranch | string, status: Leaf['status'], remedy = ''): Leaf {
  return typeof version === 'string'
    ? { device, name: `${device} (${version})`, version: null, status, remedy }
    : { device, name: `${device} ${version.name}`, version, status, remedy };
}

function leavesOf(device: string, rows: AffectedRow[]): Leaf[] {
  const affected = rows.flatMap((row) =>
    (spansOf(row)?.map(versionBranch) ?? [row.affected]).map((version) =>
      leaf(device, version, 'known_affected', row.fixed),
    ),
  );
  const spans = rows.flatMap((row) => spansOf(row) ?? []);
  // One row's fix may lie in another row's range, and CSAF forbids calling it both.
  const fixed = rows
    .flatMap((row) => parseFixes(row.fixed))
    .filter((fix) => spans.every((span) => standingOf(fix, span) !== 'affected'))
    .map(({ text }) => leaf(device, { category: 'product_version', name: text }, 'fixed'));
  return [...affected, ...fixed];
}

/** Every affected and fixed product, once each. Without rows, the block's products stand in, with no versions. */
export function listProducts(advisory: Advisory, rows: AffectedRow[]): Product[] {
  const leaves =
    rows.length > 0
      ? productsOf(rows).flatMap((device) => leavesOf(device, rowsFor(device, rows)))
      : advisory.products.map((device) => leaf(device, 'versions not stated', 'known_affected'));
  return leaves
    .filter(({ name }, index) => leaves.findIndex((other) => other.name === name) === index)
    .map((each, index) => ({ ...each, id: `CSAFPID-${String(index + 1).padStart(4, '0')}` }));
}

export function productTree(vendor: string, products: Product[]): object {
  const productOf = ({ id, name }: Product): object => ({ product_id: id, name });
  const branches = [...new Set(products.map(({ device }) => device))].flatMap((device) => {
    const own = products.filter((product) => product.device === device);
    const versions = own.flatMap((each) =>
      each.version ? [{ ...each.version, product: productOf(each) }] : [],
    );
    const contents = [
      ...(versions.length > 0 ? [{ branches: versions }] : []),
      ...own.filter(({ version }) => !version).map((each) => ({ product: productOf(each) })),
    ];
    return contents.map((content) => ({ category: 'product_name', name: device, ...content }));
  });
  return { branches: [{ category: 'vendor', name: vendor, branches }] };
}
