import type { Node, NodeInput, NodePluginArgs } from 'gatsby';
import { nodeId } from '../../site/plan/pages';

/** What was last read of each file, and the file's stamp at that time. */
type Known = Map<string, { stamp: string; nodes: NodeInput[] }>;

/** Gatsby's cache holds the nodes of the last `npm start`, and drops those that are not touched. */
export function keptFromLastStart({ actions, getNode, getNodesByType }: NodePluginArgs): Known {
  const known: Known = new Map();
  for (const outline of getNodesByType('ContentOutline')) {
    const [file, stamp] = [String(outline.file), outline.internal.contentDigest];
    const nodes = outline.meta ? [getNode(nodeId({ file })), outline] : [outline];
    // That run may have been stopped between a file's two nodes.
    if (!nodes.every((node): node is Node => node?.internal.contentDigest === stamp)) continue;
    for (const node of nodes) actions.touchNode(node);
    known.set(file, { stamp, nodes });
  }
  return known;
}
