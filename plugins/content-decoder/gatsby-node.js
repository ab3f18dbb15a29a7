require('tsx/cjs');
exports.onCreateNode = require('../../src/gatsby/decode-content').decodeContent;
