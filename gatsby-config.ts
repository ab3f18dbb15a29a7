import type { GatsbyConfig } from 'gatsby';
import netlifyAdapter from 'gatsby-adapter-netlify';
import { readSettings } from './src/pipeline/settings';
import { CONTENT_EXTENSIONS } from './src/pipeline/file/place';
import { projectFolders } from './src/pipeline/folders';

const folders = projectFolders();

const config: GatsbyConfig = {
  // A broken site.yaml is reported with every other problem, once the content is read.
  siteMetadata: { siteUrl: readSettings(folders).settings?.url ?? 'https://site.invalid' },
  trailingSlash: 'never',
  jsxRuntime: 'automatic',
  adapter: netlifyAdapter(),
  // gatsby-plugin-image is not listed: src/site/outputs/pictures calls it, and its browser half is not wanted.
  plugins: [
    { resolve: 'gatsby-source-filesystem', options: { name: 'content', path: folders.content } },
    { resolve: 'gatsby-source-filesystem', options: { name: 'static', path: folders.static } },
    // Must come before gatsby-plugin-mdx.
    'content-decoder',
    { resolve: 'gatsby-plugin-mdx', options: { extensions: CONTENT_EXTENSIONS } },
    'gatsby-plugin-react-helmet',
    'gatsby-plugin-sitemap',
  ],
};

export default config;
