import type { Root } from 'mdast';
import type { Construct, Extension, TokenizeContext } from 'micromark-util-types';
import type { Report } from '../../diagnostic';
import { MAX_DEPTH, refuseNesting } from '../../file/limits';
import { startLine } from '../elements';

/** Short rows are padded to the width of the header, so a small file could otherwise make millions of cells. */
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

const MAX_MARKERS = 3000;

/**
 * Matching emphasis and link markers takes quadratic time: one paragraph of 40,000 would take a minute.
 * So past a limit far above ordinary prose, a paragraph's markers are shown as typed.
 */
export function markerLimit(report: Report): Extension {
  const counts = new WeakMap<TokenizeContext, number>();
  const overLimit: Construct = {
    tokenize(effects, ok, nok) {
      const count = (counts.get(this) ?? 0) + 1;
      counts.set(this, count);
      if (count <= MAX_MARKERS) return nok;
      if (count === MAX_MARKERS + 1) {
        const cause = 'This paragraph has over 3,000 of * _ ~ [ ], so from here they are shown as typed.';
        report.warn(this.now().line, cause, 'Break it up with blank lines, or put it in a code fence.');
      }
      return (code) => {
        effects.enter('data');
        effects.consume(code);
        effects.exit('data');
        return ok;
      };
    },
  };
  return { text: Object.fromEntries(Array.from('*_~[]', (marker) => [marker.charCodeAt(0), overLimit])) };
}
