/** Changes to what Gatsby offers no setting for. Each stops the build if a new Gatsby no longer has what it changes. */
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type { Compiler, Configuration, Module, RuleSetRule } from 'webpack';
import { loadRecord } from '../site/record';

export function assertPatched(isPatched: boolean, what: string): void {
  if (!isPatched)
    throw new Error(`src/gatsby can no longer ${what}. Fit it to this version of Gatsby, or remove it.`);
}

/** Gatsby's plugins for webpack have no other name than that of their class. */
export function withoutPlugin<Plugin>(className: string, plugins: Plugin[] = []): Plugin[] {
  const others = plugins.filter((plugin) => Object(plugin).constructor.name !== className);
  assertPatched(others.length < plugins.length, `remove ${className}`);
  return others;
}

/** Each bundle's name holds the hash of its file. */
const hashOf = (bundles: string[]): string =>
  createHash('md5').update(bundles.toSorted().join()).digest('hex').slice(0, 20);

/** Webpack's own hash differs between a cold build and a warm one, and Gatsby writes it into every page. */
export const hashByContent = {
  apply(compiler: Compiler): void {
    compiler.hooks.emit.tap('hash-by-content', (compilation) => {
      compilation.hash = hashOf(Object.keys(compilation.assets));
    });
  },
};

export function checkContentHash(): void {
  const written = fs.readFileSync('public/page-data/app-data.json', 'utf8');
  assertPatched(written.includes(hashOf(loadRecord('bundles'))), "set the compilation's hash");
}

const CORE_JS = /[\\/]core-js[\\/]modules[\\/]/;
const STOOD_IN_FOR =
  /\/head-export-handler-for-browser$|\/register-service-worker$|^gatsby-react-router-scroll$/;

/** Takes 10 KB of script from every page. */
export function dropUnusedScripts(config: Configuration): void {
  // Babel would add 4 KB of core-js to patch corner cases of methods that every supported browser has.
  config.module?.rules?.push({ test: CORE_JS, sideEffects: false });
  // Gatsby adds 2 KB for its <Script> component, which the site does not use.
  const unused = [
    'gatsby-script',
    require.resolve('gatsby/dist/internal-plugins/partytown/gatsby-browser.js'),
  ];
  Object.assign(config.resolve?.alias ?? {}, Object.fromEntries(unused.map((name) => [name, false])));

  // Its Head API, service worker and scrolling add 4 KB, and are not used either.
  config.plugins?.push((compiler: Compiler) =>
    new compiler.webpack.NormalModuleReplacementPlugin(STOOD_IN_FOR, require.resolve('./stand-ins')).apply(
      compiler,
    ),
  );

  config.plugins?.push(({ hooks }: Compiler) =>
    hooks.afterEmit.tap('drop-unused-scripts', ({ modules, chunkGraph }) => {
      const named = (pattern: RegExp): Module[] =>
        [...modules].filter((module) => pattern.test(module.identifier()));
      const coreJs = named(CORE_JS);
      const isDropped = coreJs.every((module) => chunkGraph.getNumberOfModuleChunks(module) === 0);
      assertPatched(isDropped, 'drop core-js');
      assertPatched(named(/stand-ins\.ts/).length > 0, 'drop the Head API and scrolling');
      // Webpack gives this name to what an alias to false stands in for.
      for (const name of ['gatsby-script', 'partytown'])
        assertPatched(named(new RegExp(`^ignored\\|.*${name}`)).length > 0, `drop ${name}`);
    }),
  );
}

/** Gatsby takes GraphQL queries out of a file with a Babel plugin. The site's other files need no Babel. */
export const hasQuery = (file: string): boolean => fs.readFileSync(file, 'utf8').includes('graphql`');

/** Of Gatsby's rules, only Babel's work out their loaders for each file. */
export function babelRules({ module }: Configuration): RuleSetRule[] {
  const rules = ((module?.rules ?? []) as RuleSetRule[]).filter(({ use }) => typeof use === 'function');
  assertPatched(rules.length > 0, "find Babel's rules");
  return rules;
}
