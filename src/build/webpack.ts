import type { GatsbyNode } from 'gatsby';
import type { Compiler, Configuration, Module } from 'webpack';
import { saveRecord } from './record';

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
  // Source maps double the build's time and memory, and nothing here reads them.
  if (stage.startsWith('build')) config.devtool = false;
  if (stage === 'build-javascript') config.plugins?.push(orderStyles, recordBundles);
  actions.replaceWebpackConfig(config);
};
