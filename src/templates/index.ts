import type { ElementType } from 'react';
import type { Template } from '../site/plan/planned-page';

type EveryTemplate<Files extends Record<Template, { default: ElementType }>> = Files;

/** Gatsby loads templates by their paths. This makes `tsc` fail for a kind of page that has none. */
export type Templates = EveryTemplate<{
  advisories: typeof import('./advisories');
  advisory: typeof import('./advisory');
  article: typeof import('./article');
  blog: typeof import('./blog');
  contact: typeof import('./contact');
  inventory: typeof import('./inventory');
  'not-found': typeof import('./not-found');
  page: typeof import('./page');
  policy: typeof import('./policy');
  scope: typeof import('./scope');
  search: typeof import('./search');
  product: typeof import('./product');
  products: typeof import('./products');
  service: typeof import('./service');
}>;
