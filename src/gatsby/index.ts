import { followFiles } from './live/follow-files';
import { createSettingsNode, IS_LIVE } from './nodes';

export { limitHeapGrowth as onPluginInit } from './memory';
export { onCreateNode } from './nodes';
export { createPages } from './pages';
export { onPreInit } from './preflight';
export { preprocessSource } from './queries';
export { createResolvers, createSchemaCustomization } from './schema';
export { onCreateWebpackConfig } from './webpack';
export const sourceNodes = IS_LIVE ? followFiles : createSettingsNode;
