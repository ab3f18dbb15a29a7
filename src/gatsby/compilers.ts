import { EsbuildPlugin } from 'esbuild-loader';
import { isBuiltin } from 'node:module';
import TerserPlugin from 'terser-webpack-plugin';
import type { Configuration, RuleSetRule } from 'webpack';
import { inProject } from '../pipeline/folders';
import { assertPatched } from './patches';
import { fileHasQuery } from './queries';

/** The project's own scripts, and those that Gatsby copies into it. Packages run as they are in a current browser. */
const isOwnScript = (file: string): boolean =>
  /\.[jt]sx?$/.test(file) && file.startsWith(inProject()) && !file.startsWith(inProject('node_modules'));

/** SWC compiles and minifies. Babel is left with the one job for which Gatsby needs it: to take queries out of a file. */
export function setFasterCompilers({ module, optimization }: Configuration): void {
  // Of Gatsby's rules, only Babel's work out their loaders for each file.
  const babelRules = ((module?.rules ?? []) as RuleSetRule[]).filter(({ use }) => typeof use === 'function');
  assertPatched(babelRules.length > 0, "find Babel's rules");
  for (const rule of babelRules) rule.include = (file) => isOwnScript(file) && fileHasQuery(file);
  module?.rules?.push({ test: isOwnScript, enforce: 'pre', loader: require.resolve('./swc-loader') });
  if (!optimization?.minimizer) return;
  optimization.minimizer = [
    new TerserPlugin({ minify: TerserPlugin.swcMinify, parallel: false }),
    new EsbuildPlugin({ css: true, include: /\.css$/, target: ['chrome111', 'firefox121', 'safari16.4'] }),
  ];
}

/** A package's name, unless it is one of Gatsby's, which need webpack's aliases and constants. */
const PLAIN_PACKAGE = /^(?!@?gatsby|@reach)@?[a-z][^:]*$/;

/** What webpack tells of an import. Its own type leaves out `dependencyType`. */
interface Import {
  context: string;
  request: string;
  getResolve(options: { dependencyType: string }): (folder: string, request: string) => Promise<string>;
}

/** The HTML renderer runs in Node, which can load packages itself. They would be two thirds of its bundle. */
export function leavePackagesToNode({ externals }: Configuration): void {
  (externals as unknown[]).push(async ({ context, request, getResolve }: Import) => {
    if (!PLAIN_PACKAGE.test(request) || isBuiltin(request)) return false;
    const file = await getResolve({ dependencyType: 'commonjs' })(context, request);
    return /\.c?js$/.test(file) && `commonjs ${file}`;
  });
}

/** A class's name stands in the markup, the script and the style sheet of every page. `npm start` keeps it readable. */
export function shortenClassNames({ module }: Configuration): void {
  const loaders = ((module?.rules ?? []) as RuleSetRule[])
    .flatMap(({ oneOf = [] }) => oneOf as RuleSetRule[])
    .flatMap(({ use }) => use as { options?: { modules?: { localIdentName?: string } } }[]);
  const settings = loaders.flatMap(({ options }) =>
    options?.modules?.localIdentName ? options.modules : [],
  );
  assertPatched(settings.length > 0, 'shorten the names of classes');
  for (const each of settings) each.localIdentName = '[hash:base64:6]';
}
