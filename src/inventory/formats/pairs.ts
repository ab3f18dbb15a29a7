import type { TableColumn } from './columns';

/** A column that names products, and the columns that hold their versions. */
export interface Pair {
  product: TableColumn;
  own: TableColumn[];
  /** Another product's by their place, but not by their header. They are tried when it has none of its own. */
  nearby: TableColumn[];
  /** Its cells are items even where no advisory names them. "Latitude 5440" beside a system's version is not. */
  listsAll: boolean;
}

/** "OS version" belongs to "OS" or "Operating system", and "ApplicationVersion" to "ApplicationName". */
function namedOwner({ stem, topic }: TableColumn, products: TableColumn[]): TableColumn | undefined {
  const byStem = products.find((product) => stem && product.stem === stem);
  return (
    byStem ?? products.findLast((product) => topic && topic !== 'application' && product.topic === topic)
  );
}

export function pairsOf(columns: TableColumn[]): Pair[] {
  const products = columns.filter(({ role, hint }) => role === 'product' && hint !== 'identifier');
  const versions = columns.filter(({ role, productInHeader }) => role === 'version' && !productInHeader);
  const named = new Map(versions.map((version) => [version, namedOwner(version, products)]));
  const owners = new Map(named);
  for (const version of versions.filter((each) => !named.get(each))) {
    // A bare "Version" or "Build" goes with the nearest product to its left, a program before a system.
    const left = products.filter(({ index }) => index < version.index).reverse();
    const waiting = left.filter((each) => ![...owners.values()].includes(each));
    const nearest =
      waiting.find(({ topic }) => topic === 'application') ?? waiting[0] ?? left[0] ?? products[0];
    // In "Version, Build" the second carries the first on.
    const previous = columns[version.index - 1];
    const carriesOn =
      previous && (!named.get(previous) || !/ver/i.test(version.header)) && owners.get(previous);
    owners.set(version, carriesOn || nearest);
  }

  const sources = columns.filter((each) => each.role === 'product' || each.isSearched);
  return sources.map((product) => {
    const owned = versions.filter((version) => owners.get(version) === product);
    // A device's firmware is often listed as its system, and the other way round.
    const isSameDevice = (version: TableColumn): boolean => {
      const topics = [product.topic, owners.get(version)?.topic];
      return (
        topics.includes('model') &&
        topics.includes('system') &&
        (product.topic === 'model' || owned.length === 0)
      );
    };
    const isOnlyProduct =
      products.length === 0 || (!products.includes(product) && product.hint === 'identifier');
    const own = versions.filter(
      (each) => each !== product && (owned.includes(each) || isSameDevice(each) || isOnlyProduct),
    );
    const nearby = versions.filter((version) => version !== product && !named.get(version));
    return { product, own, nearby: own.length > 0 ? [] : nearby, listsAll: owned.length > 0 };
  });
}
