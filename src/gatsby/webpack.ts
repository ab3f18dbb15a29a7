import type { GatsbyNode } from 'gatsby';
import { createHash } from 'node:crypto';
import type { Compiler, Configuration, Module } from 'webpack';
import { versionWebpackCache } from './cache-version';
import { leavePackagesToNode, setFasterCompilers, shortenClassNames } from './compilers';
import { saveRecord } from './record';

const recordBundles = {
  apply(compiler: Compiler): void {
    compiler.hooks.done.tap('record-bundles', ({ compilation }) => {
      saveRecord('bundles', Object.keys(compilation.assets));
    });
  },
};

/** Webpack's own hash differs between a cold build and a warm one, and Gatsby writes it into every page. */
const hashByContent = {
  apply(compiler: Compiler): void {
    compiler.hooks.emit.tap('hash-by-content', (compilation) => {
      // Each name holds the hash of its file.
      const names = Object.keys(compilation.assets).sort().join();
      compilation.hash = createHash('md5').update(names).digest('hex').slice(0, 20);
    });
  },
};

/** Later styles build on earlier ones. The rest follow by name. */
const STYLE_LAYERS = ['src/styles/', 'react-toastify/', 'components/common/', 'components/body/'];

function stylePosition(module: Module): string {
  const file = module.identifier().split('!').at(-1)?.replaceAll('\\', '/') ?? '';
  const layer = STYLE_LAYERS.findIndex((folder) => file.includes(folder));
  return `${layer === -1 ? STYLE_LAYERS.length : layer}${file}`;
}

/** Gatsby joins all styles into one sheet, in an order that would differ between a warm build and a cold one. */
const orderStyles = {
  apply(compiler: Compiler): void {
    compiler.hooks.thisCompilation.tap('order-styles', (compilation) => {
      compilation.hooks.afterOptimizeChunks.tap('order-styles', () => {
        const sheets = [...compilation.modules].filter(({ type }) => type === 'css/mini-extract');
        sheets.sort((a, b) => (stylePosition(a) < stylePosition(b) ? -1 : 1));
        for (const group of compilation.chunkGroups) {
          sheets.forEach((sheet, index) => group.setModulePostOrderIndex(sheet, index));
        }
      });
    });
  },
};

const UNWANTED_PLUGINS = [
  // It would lint every file before `npm start` shows a page. `npm run lint` does that.
  'ESLintWebpackPlugin',
  // It looks for a theme's version of every import, and the site has no theme.
  'GatsbyThemeComponentShadowingResolverPlugin',
];

const isWanted = (plugin: unknown): boolean => !UNWANTED_PLUGINS.includes(Object(plugin).constructor.name);

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = ({ stage, actions, getConfig }) => {
  const config = getConfig() as Configuration;
  if (stage.startsWith('build')) {
    // Source maps double the build's time and memory, and nothing here reads them.
    config.devtool = false;
    setFasterCompilers(config);
    shortenClassNames(config);
  }
  if (stage === 'build-html') leavePackagesToNode(config);
  versionWebpackCache(config);
  if (stage === 'build-javascript') {
    config.plugins?.push(hashByContent);
    // Babel would add 4 KB of core-js to patch corner cases of methods that every supported browser has.
    config.module?.rules?.push({ test: /[\\/]core-js[\\/]modules[\\/]/, sideEffects: false });
    // Gatsby adds 2 KB to every page for its <Script> component, which the site does not use.
    Object.assign(config.resolve?.alias ?? {}, {
      'gatsby-script': false,
      [require.resolve('gatsby/dist/internal-plugins/partytown/gatsby-browser.js')]: false,
    });
  }
  config.plugins = config.plugins?.filter(isWanted);
  config.resolve = { ...config.resolve, plugins: config.resolve?.plugins?.filter(isWanted) };
  if (!stage.endsWith('html')) config.plugins?.push(recordBundles);
  config.module?.rules?.push({
    test: /styles[\\/]tokens\.css$/,
    enforce: 'pre',
    loader: require.resolve('./brand-loader'),
  });
  config.plugins?.push(orderStyles);
  actions.replaceWebpackConfig(config);
};
