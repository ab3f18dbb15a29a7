export { versionCache as onPreInit } from './src/gatsby/cache-version';
export { limitHeapGrowth as onPluginInit } from './src/gatsby/memory';
export { onCreateNode, sourceNodes } from './src/gatsby/nodes';
export { createPages } from './src/gatsby/pages';
export { createResolvers } from './src/gatsby/resolvers';
export { createSchemaCustomization } from './src/gatsby/schema';
export { unmovePages as onPreBuild } from './src/gatsby/unmove';
export { onCreateWebpackConfig } from './src/gatsby/webpack';
