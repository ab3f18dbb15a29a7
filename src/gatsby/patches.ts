/** Changes to what Gatsby offers no setting for. Each stops the build if a new Gatsby no longer has what it changes. */
import type { Compiler, Configuration, Module } from 'webpack';

export function assertPatched(isPatched: boolean, what: string): asserts isPatched {
  if (!isPatched)
    throw new Error(`src/gatsby can no longer ${what}. Fit it to this version of Gatsby, or remove it.`);
}

/** Gatsby would lint every file before `npm start` shows a page. `npm run lint` does that. */
export function dropLinting(config: Configuration): void {
  const others = config.plugins?.filter(
    (plugin) => Object(plugin).constructor.name !== 'ESLintWebpackPlugin',
  );
  assertPatched(others?.length !== config.plugins?.length, 'leave out ESLint');
  config.plugins = others;
}

const STOOD_IN_FOR =
  /\/head-export-handler-for-browser$|\/register-service-worker$|^gatsby-react-router-scroll$/;

/** Takes 5 KB of script from every page. */
export function dropUnusedScripts(config: Configuration): void {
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
    hooks.afterEmit.tap('drop-unused-scripts', ({ modules }) => {
      const named = (pattern: RegExp): Module[] =>
        [...modules].filter((module) => pattern.test(module.identifier()));
      assertPatched(named(/stand-ins\.ts/).length > 0, 'drop the Head API and scrolling');
      // Webpack gives this name to what an alias to false stands in for.
      for (const name of ['gatsby-script', 'partytown'])
        assertPatched(named(new RegExp(`^ignored\\|.*${name}`)).length > 0, `drop ${name}`);
    }),
  );
}
