import type { CreateNodeArgs, GatsbyNode, Node, NodePluginArgs } from 'gatsby';
import { compileMDXWithCustomOptions } from 'gatsby-plugin-mdx';
import type { Engine } from '../pipeline/body/compile';
import { readSettings, settingsFile } from '../pipeline/settings';
import { readDocument, type Outline } from '../pipeline/document';
import { locate, type Kind } from '../pipeline/file/place';
import { projectFolders } from '../pipeline/folders';

const NODE_TYPES: Record<Kind, string> = {
  article: 'Article',
  service: 'Service',
  policy: 'Policy',
  page: 'ContentPage',
};

/** A file's outline, with the id of the node that its page queries. */
export interface Entry extends Outline {
  id: string;
}

export function readEntries({ getNodesByType }: NodePluginArgs): Entry[] {
  return getNodesByType('ContentEntry')
    .map((node) => JSON.parse(String(node.json)) as Entry)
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
  const createChild = (type: string, fields: object): string => {
    const id = createNodeId(`${type} ${place.file}`);
    const child = {
      ...fields,
      id,
      parent: mdx.id,
      children: [],
      internal: { type, contentDigest: mdx.internal.contentDigest },
    };
    void actions.createNode(child);
    actions.createParentChildLink({ parent: mdx, child });
    return id;
  };
  const fields = {
    ...outline.meta,
    route: place.route,
    headings: body.headings,
    tree: JSON.stringify(body.tree),
  };
  const id = outline.meta ? createChild(NODE_TYPES[place.kind], fields) : '';
  createChild('ContentEntry', { json: JSON.stringify({ ...outline, id } satisfies Entry) });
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
