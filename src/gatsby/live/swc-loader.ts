import { transformSync } from '@swc/core';
import type { LoaderContext } from 'webpack';

/** A webpack loader for `npm start`. Unlike esbuild, SWC marks components and hooks for React's Fast Refresh. */
export default function swcLoader(this: LoaderContext<unknown>, source: string): void {
  const { code, map } = transformSync(source, {
    filename: this.resourcePath,
    isModule: 'unknown',
    sourceMaps: this.sourceMap,
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', tsx: !this.resourcePath.endsWith('.ts') },
      transform: { react: { runtime: 'automatic', development: true, refresh: !!this.hot } },
    },
  });
  this.callback(null, code, map && JSON.parse(map));
}
