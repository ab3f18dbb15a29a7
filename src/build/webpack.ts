import type { GatsbyNode } from 'gatsby';
import type { Compiler, Configuration } from 'webpack';
import { saveRecord } from './record';

const recordBundles = {
  apply(compiler: Compiler): void {
    compiler.hooks.done.tap('record-bundles', ({ compilation }) => {
      saveRecord('bundles', Object.keys(compilation.assets));
    });
  },
};

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = ({ stage, actions, getConfig }) => {
  const config = getConfig() as Configuration;
  // Source maps double the build's time and memory, and nothing here reads them.
  if (stage.startsWith('build')) config.devtool = false;
  if (stage === 'build-javascript') config.plugins?.push(recordBundles);
  // Each CSS module styles its own classes, so the order between two of them does not matter.
  config.ignoreWarnings = [/Conflicting order/];
  actions.replaceWebpackConfig(config);
};
