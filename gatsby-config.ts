import type { GatsbyConfig } from 'gatsby';
import netlifyAdapter from 'gatsby-adapter-netlify';
import { loadSource } from './scripts/load-source';

const { readSettings } = loadSource<typeof import('./src/pipeline/settings')>('src/pipeline/settings');
const { CONTENT_EXTENSIONS } =
  loadSource<typeof import('./src/pipeline/file/place')>('src/pipeline/file/place');
const folders = loadSource<typeof import('./src/pipeline/folders')>('src/pipeline/folders').projectFolders();

const config: GatsbyConfig = {
  // A broken site.yaml is reported with every other problem, once the content is read.
  siteMetadata: { siteUrl: readSettings(folders).settings?.url ?? 'https://site.invalid' },
  trailingSlash: 'never',
  jsxRuntime: 'automatic',
  // scripts/build.ts calls the adapter's cache, and src/publish lays the files out as its `adapt` would, but in a copy.
  adapter: { ...netlifyAdapter(), cache: undefined, adapt: () => {} },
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
