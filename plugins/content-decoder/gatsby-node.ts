export { decodeContent as onCreateNode } from '../../src/gatsby/decode-content';
