import type { Kind } from '../../pipeline/kinds';

/** A file's name in src/templates: one for each kind of content, and the site's own screens. */
export type Template =
  | Kind
  | 'advisory'
  | 'advisories'
  | 'blog'
  | 'contact'
  | 'inventory'
  | 'not-found'
  | 'product'
  | 'products'
  | 'scope'
  | 'search';

export interface PlannedPage {
  route: string;
  template: Template;
  context: Record<string, unknown>;
}
