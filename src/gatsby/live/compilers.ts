import fs from 'node:fs';
import type { Compiler, Configuration, RuleSetRule } from 'webpack';
import { inProject } from '../../pipeline/folders';
import { assertPatched } from '../patches';

/** The project's own scripts, and those that Gatsby copies into it. Packages run as they are in a current browser. */
const isOwnScript = (file: string): boolean =>
  /\.[jt]sx?$/.test(file) && file.startsWith(inProject()) && !file.startsWith(inProject('node_modules'));

/** Gatsby takes GraphQL queries out of a file with a Babel plugin. */
const needsBabel = (file: string): boolean =>
  isOwnScript(file) && fs.readFileSync(file, 'utf8').includes('graphql`');

/** Of Gatsby's rules, only Babel's work out their loaders for each file, apart from its rule for packages. */
const isBabelRule = ({ use }: RuleSetRule): boolean =>
  typeof use === 'function' || JSON.stringify(use ?? '').includes('babel-loader');

function mapOwnSources(compiler: Compiler): void {
  new compiler.webpack.EvalSourceMapDevToolPlugin({ exclude: /node_modules/, columns: false }).apply(
    compiler,
  );
}

/** Babel and the source maps of packages would take most of the time until `npm start` shows a page. */
export function setLiveCompilers(config: Configuration): void {
  const rules = (config.module?.rules ?? []) as RuleSetRule[];
  const babelRules = rules.filter(isBabelRule);
  assertPatched(babelRules.length > 0, "find Babel's rules");
  for (const rule of babelRules) rule.include = needsBabel;
  rules.push({
    test: (file) => isOwnScript(file) && !needsBabel(file),
    loader: require.resolve('./swc-loader'),
  });
  config.devtool = false;
  config.plugins?.push(mapOwnSources);
}
