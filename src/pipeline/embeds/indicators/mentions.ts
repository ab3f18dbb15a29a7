import type { Content } from 'mdast';
import type { Report } from '../../diagnostic';
import { startLine } from '../../markdown/elements';

/**
 * STIX has an element of the same name. In a file with no such block, a tag after other words of its line only
 * mentions it. One that starts a line stays an error, since the addresses under it would become live links.
 */
export function showMentionsAsText(nodes: Content[], source: string, report: Report): void {
  if (source.includes('<Indicators') && source.includes('</Indicators>')) return;
  for (const node of nodes) {
    if (node.type !== 'html' || !/^<\/?Indicators(?![\w-])/.test(node.value)) continue;
    const start = node.position?.start.offset ?? 0;
    if (!/\p{L}/u.test(source.slice(source.lastIndexOf('\n', start) + 1, start))) continue;
    Object.assign(node, { type: 'text', span: undefined });
    const fix = 'Put it in backticks. For a list of indicators, put both tags on lines of their own.';
    report.warn(startLine(node), '<Indicators> stands in a sentence, so it is shown as typed.', fix);
  }
}
