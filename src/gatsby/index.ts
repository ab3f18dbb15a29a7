export { versionCache as onPreInit } from './cache-version';
export { limitHeapGrowth as onPluginInit } from './memory';
export { onCreateNode, sourceNodes } from './nodes';
export { createPages } from './pages';
export { createResolvers, createSchemaCustomization } from './schema';
export { onCreateWebpackConfig } from './webpack';
