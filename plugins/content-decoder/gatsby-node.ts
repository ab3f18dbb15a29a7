export { decodeContent as onCreateNode } from '../../src/build/decode-content';
