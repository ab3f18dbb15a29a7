import { limitAsync } from 'es-toolkit';
import type { GatsbyNode, Node, NodeInput, NodePluginArgs } from 'gatsby';
import { compileMDXWithCustomOptions } from 'gatsby-plugin-mdx';
import type { Engine } from '../pipeline/markdown/engine';
import { readDocument, type Document } from '../pipeline/document';
import { locate, type Place } from '../pipeline/file/place';
import { projectFolders } from '../pipeline/folders';
import { KINDS } from '../pipeline/kinds';
import { readSettings } from '../pipeline/settings';
import { nodeId } from '../site/plan/pages';

/** Under `npm start`, where src/gatsby/live keeps the nodes in step with the files. */
export const IS_LIVE = process.env.NODE_ENV === 'development';

/** A file's outline, for the site-wide checks, and unless it was refused the node that its page queries. */
export function contentNodes(
  place: Place,
  { body, ...outline }: Document,
  contentDigest: string,
): NodeInput[] {
  const id = nodeId(place);
  const outlineNode = {
    ...outline,
    id: `${id} outline`,
    internal: { type: 'ContentOutline', contentDigest },
  };
  const pageNode = {
    ...outline.meta,
    id,
    route: place.route,
    headings: body.headings,
    tree: JSON.stringify(body.tree),
    internal: { type: KINDS[place.kind].typeName, contentDigest },
  };
  return outline.meta ? [pageNode, outlineNode] : [outlineNode];
}

/** While site.yaml is broken, the last good settings stay. */
export function createSettingsNode({ actions, createContentDigest }: NodePluginArgs): void {
  const { settings } = readSettings(projectFolders());
  if (!settings) return;
  const internal = { type: 'Settings', contentDigest: createContentDigest(settings) };
  void actions.createNode({ ...settings, id: 'settings', internal });
}

function mdxEngine(mdx: Node, absolutePath: string, args: NodePluginArgs): Engine {
  // The plugin's types ask for settings, such as a node loader, that its compile call does not read.
  const compile = compileMDXWithCustomOptions as (input: object, helpers: object) => Promise<unknown>;
  // The plugin would end the build at its first error, without naming it.
  const reporter = {
    panicOnBuild({ context }: { context: { errorMeta: Error } }): never {
      throw context.errorMeta;
    },
  };
  return (_, remarkPlugins) =>
    compile(
      { absolutePath, source: mdx.body },
      {
        ...args,
        reporter,
        pluginOptions: {},
        customOptions: { mdxOptions: { remarkPlugins, format: 'md' } },
      },
    );
}

/** Gatsby would have all files read at once, and so hold every one's trees until the last is done. */
const readInTurn = limitAsync(readDocument, 1);

/** Gatsby calls this only for a file whose digest changed, so an unchanged file is not parsed again. */
export const onCreateNode: GatsbyNode['onCreateNode'] = async (args) => {
  const { node: mdx, actions } = args;
  const place = mdx.internal.type === 'Mdx' && locate(mdx.internal.contentFilePath ?? '', projectFolders());
  if (!place) return;
  const document = await readInTurn(place, mdxEngine(mdx, place.file, args));
  for (const node of contentNodes(place, document, mdx.internal.contentDigest)) {
    const child = { ...node, parent: mdx.id };
    void actions.createNode(child);
    actions.createParentChildLink({ parent: mdx, child });
  }
};
