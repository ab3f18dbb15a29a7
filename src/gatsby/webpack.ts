import type { GatsbyNode } from 'gatsby';
import type { Compiler, Configuration, Module } from 'webpack';
import { hashByContent, recordBundles } from './bundles';
import { versionWebpackCache } from './cache-version';
import { leavePackagesToNode, setFasterCompilers, shortenClassNames } from './compilers';
import { dropLinting, dropUnusedScripts } from './patches';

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

function mapOwnSources(compiler: Compiler): void {
  new compiler.webpack.EvalSourceMapDevToolPlugin({ exclude: /node_modules/, columns: false }).apply(
    compiler,
  );
}

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = ({ stage, actions, getConfig }) => {
  const config = getConfig() as Configuration;
  setFasterCompilers(config);
  // Source maps double webpack's time and memory. `npm start` has them for the project's own code.
  config.devtool = false;
  if (stage.startsWith('build')) shortenClassNames(config);
  if (stage === 'develop') config.plugins?.push(mapOwnSources);
  if (stage.endsWith('html')) leavePackagesToNode(config);
  versionWebpackCache(config);
  if (stage === 'build-javascript') {
    config.plugins?.push(hashByContent);
    dropUnusedScripts(config);
  }
  if (stage === 'develop') dropLinting(config);
  if (!stage.endsWith('html')) config.plugins?.push(recordBundles);
  config.module?.rules?.push({
    test: /styles[\\/]tokens\.css$/,
    enforce: 'pre',
    loader: require.resolve('./brand-loader'),
  });
  config.plugins?.push(orderStyles);
  actions.replaceWebpackConfig(config);
};
