import type { GatsbyNode } from 'gatsby';
import type { Compiler, Configuration, Module } from 'webpack';
import { versionWebpackCache } from './cache-version';
import { leavePackagesToNode, setFasterCompilers, shortenClassNames } from './compilers';
import { setLiveCompilers } from './live/compilers';
import { dropUnusedScripts, hashByContent, withoutPlugin } from './patches';
import { saveRecord } from '../site/record';

const recordBundles = {
  apply(compiler: Compiler): void {
    compiler.hooks.done.tap('record-bundles', ({ compilation }) => {
      saveRecord('bundles', Object.keys(compilation.assets));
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

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = ({ stage, actions, getConfig }) => {
  const config = getConfig() as Configuration;
  if (stage.startsWith('build')) {
    // Source maps double the build's time and memory, and nothing here reads them.
    config.devtool = false;
    setFasterCompilers(config);
    shortenClassNames(config);
  } else setLiveCompilers(config);
  if (stage === 'build-html') leavePackagesToNode(config);
  versionWebpackCache(config);
  if (stage === 'build-javascript') {
    config.plugins?.push(hashByContent);
    dropUnusedScripts(config);
  }
  // It would lint every file before `npm start` shows a page. `npm run lint` does that.
  if (stage === 'develop') config.plugins = withoutPlugin('ESLintWebpackPlugin', config.plugins);
  // For every import, it would look for a file that takes the theme's place. There is none.
  const plugins = withoutPlugin('GatsbyThemeComponentShadowingResolverPlugin', config.resolve?.plugins);
  config.resolve = { ...config.resolve, plugins };
  if (!stage.endsWith('html')) config.plugins?.push(recordBundles);
  config.module?.rules?.push({
    test: /styles[\\/]tokens\.css$/,
    enforce: 'pre',
    loader: require.resolve('./brand-loader'),
  });
  config.plugins?.push(orderStyles);
  actions.replaceWebpackConfig(config);
};
