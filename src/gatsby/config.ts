import type { GatsbyConfig, PluginRef } from 'gatsby';
import { CONTENT_EXTENSIONS } from '../pipeline/file/place';
import { inProject, projectFolders } from '../pipeline/folders';
import { readSettings } from '../pipeline/settings';
import { adapter } from './adapter';
import { serveLive } from './live/server';
import { IS_LIVE } from './nodes';
import { sitemapPlugin } from './sitemap';

const folders = projectFolders();

// gatsby-plugin-image is not listed: src/site/outputs/pictures calls it, and its browser half is not wanted.
const SOURCES: PluginRef[] = [
  { resolve: 'gatsby-source-filesystem', options: { name: 'content', path: folders.content } },
  { resolve: 'gatsby-source-filesystem', options: { name: 'static', path: folders.static } },
  // Must come before gatsby-plugin-mdx.
  inProject('plugins/content-decoder/package.json'),
  { resolve: 'gatsby-plugin-mdx', options: { extensions: CONTENT_EXTENSIONS } },
];

/** Not named `config`: Gatsby takes such an export in src/ for a page's, and builds a server for it. */
export const gatsbyConfig: GatsbyConfig = {
  // A broken site.yaml is reported with every other problem, once the content is read.
  siteMetadata: { siteUrl: readSettings(folders).settings?.url ?? 'https://site.invalid' },
  trailingSlash: 'never',
  jsxRuntime: 'automatic',
  adapter,
  developMiddleware: serveLive,
  // Unless it is listed, Gatsby adds its TypeScript plugin too late for compilers.ts to take Babel off src/.
  plugins: [
    'gatsby-plugin-typescript',
    ...(IS_LIVE ? [] : SOURCES),
    'gatsby-plugin-react-helmet',
    sitemapPlugin,
  ],
};
