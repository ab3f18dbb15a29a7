import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type { Compiler, Configuration } from 'webpack';
import { listFiles } from '../pipeline/file/place';
import { inProject, projectFolders } from '../pipeline/folders';
import { brandColour } from '../site/outputs/brand/palette';
import { showsHiddenPages } from '../site/publication';
import { assertPatched } from './patches';

const PROJECT_FILES = ['package.json', 'package-lock.json', 'tsconfig.json'].map((name) => inProject(name));

function digestOf(files: string[], settings: unknown[] = []): string {
  const hash = createHash('md5').update(JSON.stringify(settings));
  for (const file of files)
    if (!file.includes('.test.') && fs.existsSync(file)) hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex');
}

/** A digest of all that Gatsby's cached nodes and query results depend on, apart from each node's own file. */
export function cacheVersion(): string {
  const folders = projectFolders();
  // An article's node depends on the YAML files beside the content, as well as on its own file.
  const shared = listFiles(folders.content).filter((file) => /(?<!site)\.yaml$/.test(file));
  return digestOf(
    [...listFiles(inProject('src')), ...PROJECT_FILES, ...shared],
    [folders, showsHiddenPages(), brandColour()],
  );
}

/**
 * To know when its own tools change, webpack would walk every package that Gatsby depends on, which takes longer
 * than compiling. The lock file and this folder tell the same.
 */
export function versionWebpackCache(config: Configuration): void {
  assertPatched(
    typeof config.cache === 'object' && config.cache.type === 'filesystem',
    "version webpack's cache",
  );
  config.cache.version = digestOf([...listFiles(__dirname), ...PROJECT_FILES]);
  // At each start Gatsby copies its own scripts anew, so a file's time alone does not show a change.
  config.snapshot = { module: { timestamp: true, hash: true }, resolve: { timestamp: true, hash: true } };
  config.cache.buildDependencies = { defaultWebpack: [] };
  config.plugins?.push({
    apply({ hooks }: Compiler): void {
      hooks.done.tap('version-cache', ({ compilation }) => compilation.buildDependencies.clear());
    },
  });
}
