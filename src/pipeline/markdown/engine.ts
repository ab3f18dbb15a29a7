import remarkParse from 'remark-parse';
import { unified, type PluggableList } from 'unified';

/** Parses a text and runs the plugins over it: through gatsby-plugin-mdx in a build, and through bare unified elsewhere. */
export type Engine = (text: string, remarkPlugins: PluggableList) => Promise<unknown>;

export const bareEngine: Engine = (text, remarkPlugins) => {
  const processor = unified().use(remarkParse).use(remarkPlugins);
  return processor.run(processor.parse(text));
};
