import { transformSync } from '@swc/core';
import type { LoaderContext } from 'webpack';
import { hasQuery } from './queries';

/** A webpack loader for TypeScript and JSX. */
export default function swcLoader(this: LoaderContext<unknown>, source: string): void {
  const react = {
    runtime: 'automatic',
    development: this.mode === 'development',
    // Under `npm start` components are marked for React's Fast Refresh. Babel does that for the files that it sees.
    refresh: !!this.hot && !hasQuery(source),
  } as const;
  const { code, map } = transformSync(source, {
    filename: this.resourcePath,
    isModule: 'unknown',
    sourceMaps: this.sourceMap,
    jsc: {
      // Every browser in package.json's `browserslist` runs this.
      target: 'es2022',
      parser: { syntax: 'typescript', tsx: !this.resourcePath.endsWith('.ts') },
      transform: { react },
    },
  });
  this.callback(null, code, map && JSON.parse(map));
}
