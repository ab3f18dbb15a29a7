import { EsbuildPlugin } from 'esbuild-loader';
import TerserPlugin from 'terser-webpack-plugin';
import type { Configuration, RuleSetRule } from 'webpack';
import { inProject } from '../pipeline/folders';
import { assertPatched, babelRules, hasQuery } from './patches';

/** Every browser in package.json's `browserslist` runs this. */
const TARGET = 'es2022';

const needsNoBabel = (file: string): boolean =>
  file.startsWith(inProject('src')) && /\.tsx?$/.test(file) && !hasQuery(file);

/** Compiles with esbuild, and minifies with SWC, whose output is as small as Terser's. */
export function setFasterCompilers(config: Configuration): void {
  const { module, optimization } = config;
  for (const rule of babelRules(config)) rule.exclude = needsNoBabel;
  module?.rules?.push({
    test: needsNoBabel,
    loader: require.resolve('esbuild-loader'),
    options: { target: TARGET },
  });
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
    if (!PLAIN_PACKAGE.test(request)) return false;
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
