import { loadSource } from '../../scripts/load-source';

export const { decodeContent: onCreateNode } =
  loadSource<typeof import('../../src/gatsby/decode-content')>('src/gatsby/decode-content');
