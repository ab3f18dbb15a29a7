import type { GatsbyNode } from 'gatsby';
import fs from 'node:fs';

export const hasQuery = (source: string): boolean => source.includes('graphql`');

export const fileHasQuery = (file: string): boolean => hasQuery(fs.readFileSync(file, 'utf8'));

/** In its search for queries, Gatsby would parse every file that holds a word such as "Head" or "config". */
export const preprocessSource: GatsbyNode['preprocessSource'] = ({ contents }) =>
  hasQuery(contents) ? undefined : 'export {};';
