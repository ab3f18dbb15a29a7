import type { CreateNodeArgs, GatsbyNode, Node, NodePluginArgs } from 'gatsby';
import { compileMDXWithCustomOptions } from 'gatsby-plugin-mdx';
import type { Engine } from '../pipeline/body/compile';
import { readSettings, settingsFile } from '../pipeline/settings';
import { readDocument, type Outline } from '../pipeline/document';
import { locate } from '../pipeline/file/place';
import { projectFolders } from '../pipeline/folders';
import { KINDS } from '../pipeline/kinds';
import { nodeId } from '../site/plan/pages';

export function readOutlines({ getNodesByType }: NodePluginArgs): Outline[] {
  return getNodesByType('ContentOutline')
    .map((node) => JSON.parse(String(node.json)) as Outline)
    .sort((a, b) => (a.file < b.file ? -1 : 1));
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
  return (_, plugins) =>
    compile(
      { absolutePath, source: mdx.body },
      { ...args, reporter, pluginOptions: {}, customOptions: { mdxOptions: { ...plugins, format: 'md' } } },
    );
}

/** Gatsby calls this only for a file whose digest changed, so no file is parsed twice. */
async function createContentNodes(args: CreateNodeArgs): Promise<void> {
  const { node: mdx, actions, createNodeId } = args;
  const place = locate(mdx.internal.contentFilePath ?? '', projectFolders());
  if (!place) return;
  const { body, ...outline } = await readDocument(place, mdxEngine(mdx, place.file, args));
  const createChild = (type: string, id: string, fields: object): void => {
    const child = {
      ...fields,
      id,
      parent: mdx.id,
      children: [],
      internal: { type, contentDigest: mdx.internal.contentDigest },
    };
    void actions.createNode(child);
    actions.createParentChildLink({ parent: mdx, child });
  };
  const fields = {
    ...outline.meta,
    route: place.route,
    headings: body.headings,
    tree: JSON.stringify(body.tree),
  };
  if (outline.meta) createChild(KINDS[place.kind].typeName, nodeId(place), fields);
  createChild('ContentOutline', createNodeId(`outline ${place.file}`), { json: JSON.stringify(outline) });
}

/** While site.yaml is broken, the last good settings stay. */
export function sourceNodes({ actions, createNodeId, createContentDigest }: NodePluginArgs): void {
  const { settings } = readSettings(projectFolders());
  if (!settings) return;
  const internal = { type: 'Settings', contentDigest: createContentDigest(settings) };
  void actions.createNode({ ...settings, id: createNodeId('Settings'), internal });
}

export const onCreateNode: GatsbyNode['onCreateNode'] = async (args) => {
  const { node } = args;
  if (node.internal.type === 'Mdx') await createContentNodes(args);
  else if (node.internal.type === 'File' && node.absolutePath === settingsFile(projectFolders()))
    sourceNodes(args);
};
