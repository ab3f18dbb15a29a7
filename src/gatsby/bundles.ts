import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type { Compiler } from 'webpack';
import { assertPatched } from './patches';

/** The scripts and styles that webpack last made for the browser, as paths under public/. */
export let bundles: string[] = [];

export function recordBundles(compiler: Compiler): void {
  compiler.hooks.done.tap('record-bundles', ({ compilation }) => {
    bundles = Object.keys(compilation.assets);
  });
}

/** Each bundle's name holds the hash of its file. */
const hashOf = (names: string[]): string =>
  createHash('md5').update(names.toSorted().join()).digest('hex').slice(0, 20);

/** Webpack's own hash differs between a cold build and a warm one, and Gatsby writes it into every page. */
export function hashByContent(compiler: Compiler): void {
  compiler.hooks.emit.tap('hash-by-content', (compilation) => {
    compilation.hash = hashOf(Object.keys(compilation.assets));
  });
}

export function checkContentHash(): void {
  const written = fs.readFileSync('public/page-data/app-data.json', 'utf8');
  assertPatched(written.includes(hashOf(bundles)), "set the compilation's hash");
}
