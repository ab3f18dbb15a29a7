export { versionCache as onPreInit } from './src/build/cache-version';
export { collectEarly as onPluginInit } from './src/build/memory';
export { onCreateNode, sourceNodes } from './src/build/nodes';
export { createPages } from './src/build/pages';
export { createResolvers } from './src/build/resolvers';
export { createSchemaCustomization } from './src/build/schema';
export { unmovePages as onPreBuild } from './src/build/unmove';
export { onCreateWebpackConfig } from './src/build/webpack';
