import type { GatsbyNode } from 'gatsby';
import { createReport } from '../pipeline/diagnostic';
import { readParts } from '../pipeline/document';
import { isContentFile } from '../pipeline/file/place';

/**
 * gatsby-plugin-mdx reads every file as UTF-8 and gives its frontmatter to gray-matter, which turns 12.10 into
 * 12.1 and throws on a slip. So it is handed the decoded body alone. Problems are reported when the node is made.
 */
export const decodeContent: GatsbyNode['onCreateNode'] = ({ node }) => {
  const file = node.absolutePath;
  if (node.internal.type !== 'File' || typeof file !== 'string' || !isContentFile(file)) return;
  const { body } = readParts(file, createReport(file));
  // The plugin falls back to the file itself when the content is empty.
  node.internal.content = body || '\n';
};
