import remarkParse from 'remark-parse';
import remarkRehype, { type Options } from 'remark-rehype';
import { unified, type PluggableList } from 'unified';

interface Plugins {
  remarkPlugins: PluggableList;
  remarkRehypeOptions: Options;
  rehypePlugins: PluggableList;
}

/** Runs the plugins over a text: through gatsby-plugin-mdx in a build, and through bare unified elsewhere. */
export type Engine = (text: string, plugins: Plugins) => Promise<unknown>;

export const bareEngine: Engine = (text, { remarkPlugins, remarkRehypeOptions, rehypePlugins }) => {
  const processor = unified()
    .use(remarkParse)
    .use(remarkPlugins)
    .use(remarkRehype, remarkRehypeOptions)
    .use(rehypePlugins);
  return processor.run(processor.parse(text));
};
