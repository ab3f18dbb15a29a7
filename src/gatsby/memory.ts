import type { GatsbyNode } from 'gatsby';
import v8 from 'node:v8';

/** V8 would let its heap grow fourfold between collections. Unlike a cap on the heap, this suits a site of any size. */
export const limitHeapGrowth: GatsbyNode['onPluginInit'] = () => {
  v8.setFlagsFromString('--heap-growing-percent=50');
};
