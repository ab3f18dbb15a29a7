import { followFiles } from './live/follow-files';
import { createSettingsNode, IS_LIVE } from './nodes';

export { limitHeapGrowth as onPluginInit } from './memory';
export { onCreateNode } from './nodes';
export { createPages, onPostBuild } from './pages';
export { createResolvers, createSchemaCustomization } from './schema';
export { onCreateWebpackConfig } from './webpack';
export const sourceNodes = IS_LIVE ? followFiles : createSettingsNode;
