// Gatsby would bundle and minify a gatsby-node.ts with all that it imports, at every start. Run from source, the
// hooks are never stale, and an error names its true file and line.
// This is only tsx's hook for require(), so the code that it loads may import() packages, but not files of src/.
require('tsx/cjs');
module.exports = require('./src/gatsby');
