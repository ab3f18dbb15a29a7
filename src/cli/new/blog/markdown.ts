import type { Content, Root } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { createReport } from '../../../pipeline/diagnostic';
import { projectFolders } from '../../../pipeline/folders';
import { nodesOf } from '../../../pipeline/markdown/elements';
import { remarkDialect } from '../../../pipeline/markdown/syntax/parser';

/** Every node of a text as this site reads it, in order. Its mistakes are left for the check. */
export function parseNodes(text: string): Content[] {
  const place = { file: '', kind: 'article', route: '/', folders: projectFolders() } as const;
  const dialect = remarkDialect({ place, report: createReport(''), references: [] });
  return nodesOf(unified().use(remarkParse).use(dialect).parse(text) as Root);
}

export const spanOf = ({ position }: Content): [number, number] => [
  position?.start.offset ?? 0,
  position?.end.offset ?? 0,
];

/**
 * Sets pieces of a text aside, so that a rewrite of the rest cannot touch them. Each leaves its number between two
 * of `mark`, a private-use character that no post holds.
 */
export function createShelf(mark: string): {
  put: (piece: string) => string;
  restore: (text: string) => string;
} {
  const pieces: string[] = [];
  return {
    put: (piece) => `${mark}${pieces.push(piece) - 1}${mark}`,
    restore: (text) =>
      text.replace(
        new RegExp(`${mark}(\\d+)${mark}`, 'gu'),
        (whole, index: string) => pieces[+index] ?? whole,
      ),
  };
}

/** Rewrites all of a text but its comments and code. With `fences`, code that is only indented is rewritten too. */
export function outsideCode(text: string, rewrite: (prose: string) => string, only?: 'fences'): string {
  const shelf = createShelf('\u{10fff0}');
  let [prose, done] = ['', 0];
  for (const node of parseNodes(text)) {
    const isVerbatim = node.type === 'html' && /^(?:<!--|\{\/\*|<pre[\s>][^]*<\/pre>$)/.test(node.value);
    if (node.type !== 'code' && node.type !== 'inlineCode' && !isVerbatim) continue;
    const [start, end] = spanOf(node);
    if (only && node.type === 'code' && !/^[`~]/.test(text.charAt(start))) continue;
    prose += text.slice(done, start) + shelf.put(text.slice(start, end));
    done = end;
  }
  return shelf.restore(rewrite(prose + text.slice(done)));
}

export function plainText(node: Content): string {
  if ('children' in node) return node.children.map(plainText).join('');
  return node.type === 'text' || node.type === 'inlineCode' ? node.value : node.type === 'break' ? ' ' : '';
}
