import { loadSource } from './scripts/load-source';

export const {
  createPages,
  createSchemaCustomization,
  createResolvers,
  onCreateNode,
  onCreateWebpackConfig,
  onPluginInit,
  onPostBuild,
  onPreInit,
  sourceNodes,
} = loadSource<typeof import('./src/gatsby')>('src/gatsby');
