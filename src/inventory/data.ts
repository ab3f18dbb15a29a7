import type { Findings, Product } from '../advisory/model';

export const INVENTORY_ROUTE = '/advisories/check';
export const ADVISORY_DATA_PATH = '/advisories/data.json';

/** As much of an article as a version check needs. On its own page, an article needs no address or title. */
export interface DataArticle extends Findings {
  route?: string;
  title?: string;
  /** The products that it names without saying which versions are affected. */
  withoutRows?: Product[];
  /** The address of each product's feed, by the product's name. */
  feeds?: Record<string, string | undefined>;
}
