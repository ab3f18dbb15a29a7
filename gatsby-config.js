// See gatsby-node.js for why this is not TypeScript.
require('tsx/cjs');
module.exports = require('./src/gatsby/config').gatsbyConfig;
