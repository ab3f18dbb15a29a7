import { createRequire } from 'node:module';
import path from 'node:path';

const requireFromRoot = createRequire(path.resolve('package.json'));
// Only the hook for require(). With tsx's other one, each import() waits for another thread, and gatsby-plugin-mdx
// makes four for every file. So the code loaded here may import() packages, but not files of src/.
requireFromRoot('tsx/cjs');

/**
 * Loads a module of src/ for Gatsby's own files. Gatsby would bundle and minify whatever they import, and keep
 * the bundle in its cache. Run from source, the code is never stale and an error names its true file and line.
 */
export function loadSource<Module>(name: string): Module {
  return requireFromRoot(`./${name}`) as Module;
}
