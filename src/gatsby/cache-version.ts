import type { GatsbyNode } from 'gatsby';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { listFiles } from '../pipeline/file/place';
import { projectFolders } from '../pipeline/folders';
import { brandColour } from '../site/outputs/brand/palette';
import { isPreview } from '../site/publication';

/**
 * Gatsby drops its cached nodes and query results when a plugin's version changes, but it does not follow
 * gatsby-node's imports. So the site's own version is made a digest of all that those results depend on.
 */
export const versionCache: GatsbyNode['onPreInit'] = ({ store }) => {
  const hash = createHash('md5').update(
    JSON.stringify([projectFolders(), isPreview(), process.env.NODE_ENV, brandColour()]),
  );
  // An article's node depends on the YAML files beside the content, as well as on its own file.
  const shared = listFiles(projectFolders().content).filter((file) => /(?<!site)\.yaml$/.test(file));
  const files = [...listFiles('src'), 'package-lock.json', ...shared];
  for (const file of files)
    if (!file.includes('.test.') && fs.existsSync(file)) hash.update(file).update(fs.readFileSync(file));
  const { flattenedPlugins } = store.getState() as { flattenedPlugins: { name: string; version: string }[] };
  for (const plugin of flattenedPlugins)
    if (plugin.name === 'default-site-plugin') plugin.version = hash.digest('hex');
};
