import type { Compiler, Configuration } from 'webpack';
import { inProject } from '../../pipeline/folders';
import { babelRules, hasQuery } from '../patches';

/** The project's own scripts, and those that Gatsby copies into it. Packages run as they are in a current browser. */
const isOwnScript = (file: string): boolean =>
  /\.[jt]sx?$/.test(file) && file.startsWith(inProject()) && !file.startsWith(inProject('node_modules'));

const needsBabel = (file: string): boolean => isOwnScript(file) && hasQuery(file);

function mapOwnSources(compiler: Compiler): void {
  new compiler.webpack.EvalSourceMapDevToolPlugin({ exclude: /node_modules/, columns: false }).apply(
    compiler,
  );
}

/** Babel and the source maps of packages would take most of the time until `npm start` shows a page. */
export function setLiveCompilers(config: Configuration): void {
  for (const rule of babelRules(config)) rule.include = needsBabel;
  config.module?.rules?.push({
    test: (file) => isOwnScript(file) && !needsBabel(file),
    loader: require.resolve('./swc-loader'),
  });
  config.devtool = false;
  config.plugins?.push(mapOwnSources);
}
