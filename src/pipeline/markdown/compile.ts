import type { Root as Hast } from 'hast';
import type { Root as Mdast } from 'mdast';
import rehypeSanitize from 'rehype-sanitize';
import remarkParse from 'remark-parse';
import remarkRehype, { type Options } from 'remark-rehype';
import { unified, type PluggableList } from 'unified';
import type { Meta } from '../kinds';
import { putPicturesBack } from '../embedded-pictures';
import type { FileContext } from '../references';
import { placeTables } from './data-tables';
import { rateFindings } from './sample-findings';
import { anchorHeadings } from './headings';
import { finishFences, keepFenceInfo } from '../embeds/code/fences';
import { keepIndicatorsAsTyped, listIndicators } from '../embeds/indicators';
import { showMentionsAsText } from '../embeds/indicators/mentions';
import { nodesOf } from './elements';
import { remarkDialect } from './syntax/parser';
import { buildElements } from './tags/build-elements';
import { readCallouts } from './callouts';
import { formulasToCode, renderFormulas } from '../embeds/formulas';
import { reviewLinks, reviewDestinations } from './links';
import { warnOfSurprises } from '../warnings';
import { warnOfOtherScores } from '../warnings/scores';
import { resolveTags, tagHandlers } from './tags/resolve';
import { noteAddresses, resolveAddresses, sanitiseSchema } from './sanitise';
import { toTree, type BodyNode, type Heading } from './tree';

export interface Body {
  tree: BodyNode[];
  headings: Heading[];
  ids: string[];
}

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

export async function compileBody(
  text: string,
  meta: Meta | null,
  context: FileContext,
  engine: Engine,
): Promise<Body> {
  const { report } = context;
  let body: Body = { tree: [], headings: [], ids: [] };

  const readMarkdown = (root: Mdast): void => {
    keepIndicatorsAsTyped(root, text);
    const nodes = nodesOf(root);
    showMentionsAsText(nodes, text, report);
    keepFenceInfo(nodes);
    warnOfSurprises(nodes, text, report);
    if (meta?.kind === 'article' && meta.advisory) warnOfOtherScores(nodes, meta.advisory, report);
    formulasToCode(nodes);
    reviewLinks(root, text, report);
    readCallouts(root, text, report);
    resolveTags(root, context);
  };
  const finish = async (root: Hast): Promise<Hast> => {
    listIndicators(root, report);
    resolveAddresses(root, context);
    reviewDestinations(root, report);
    await renderFormulas(root, report);
    if (meta?.kind === 'article') placeTables(root, meta, report);
    rateFindings(root, report);
    const anchors = anchorHeadings(root, meta?.title ?? '', report);
    await finishFences(root, report);
    body = { tree: toTree(root), ...anchors };
    // MDX compiles whatever tree comes back into JavaScript. The site needs none, so an empty tree comes back.
    return { type: 'root', children: [] };
  };

  await engine(text, {
    remarkPlugins: [remarkDialect(context), () => readMarkdown],
    // The sanitiser prefixes every id, so footnotes must not come with a prefix of their own.
    remarkRehypeOptions: { clobberPrefix: '', handlers: tagHandlers },
    rehypePlugins: [
      () => (root: Hast) => buildElements(root, report),
      () => (root: Hast) => putPicturesBack(root, context.setAside),
      () => noteAddresses,
      // As a pair of plugin and schema, gatsby-plugin-mdx would deep-copy the schema for every file.
      function sanitise() {
        return rehypeSanitize.call(this, sanitiseSchema);
      },
      () => finish,
    ],
  });
  return body;
}
