import type { Root } from 'mdast';
import type { Report } from '../diagnostic';
import { MAX_DEPTH, refuseNesting } from '../file/limits';
import { startLine } from './mdast-nodes';

/** More cells than a file can spell out. Short rows are padded, so a wide header alone could ask for millions. */
const MAX_CELLS = 100_000;

/** Walks without recursion, since the point is to protect the recursive steps that follow. */
export function isWithinTreeLimits(root: Root, report: Report): boolean {
  const waiting = root.children.map((node) => ({ node, depth: 0 })).reverse();
  let cells = 0;
  for (let item = waiting.pop(); item; item = waiting.pop()) {
    const { node } = item;
    if (!('children' in node)) continue;
    const line = startLine(node);
    const depth = item.depth + (node.type === 'listItem' || node.type === 'paragraph' ? 0 : 1);
    if (node.type === 'table') cells += node.children.length * (node.align?.length ?? 0);
    if (depth > MAX_DEPTH) refuseNesting(line, report);
    else if (cells > MAX_CELLS)
      report.error(line, 'The tables have over 100,000 cells.', 'Use fewer columns.');
    else {
      for (const child of node.children.toReversed()) waiting.push({ node: child, depth });
      continue;
    }
    return false;
  }
  return true;
}
