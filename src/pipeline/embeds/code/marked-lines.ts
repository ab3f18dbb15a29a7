import type { ElementContent } from 'hast';
import { h } from 'hastscript';

/** Comments that mark lines, as Docusaurus, Gatsby and VitePress have them. */
const DIRECTIVE =
  /(?:\/\/|#|--|;|\{?\/\*|<!--) ?(?:highlight-(line|next-line|start|end)|\[!code (?:highlight|hl)(?::(\d{1,4}))?\]) ?(?:\*\/\}?|-->)?$/;

/** The code without such comments, and the lines that they marked. */
export function takeDirectives(code: string): { code: string; marked: [number, number][] } {
  const lines: string[] = [];
  const marked: [number, number][] = [];
  let start: number | null = null;
  for (const line of code.split('\n')) {
    const match = DIRECTIVE.exec(line.trimEnd());
    const [, directive = 'line', count = 1] = match ?? [];
    const next = lines.length + 1;
    const rest = match ? line.slice(0, match.index).trimEnd() : line;
    if (!match || rest !== '') lines.push(rest);
    if (!match) continue;
    if (directive === 'line') marked.push([next, next + Number(count) - 1]);
    else if (directive === 'next-line') marked.push([lines.length + 1, lines.length + 1]);
    else if (directive === 'start') start = next;
    else if (start !== null) {
      marked.push([start, lines.length]);
      start = null;
    }
  }
  if (start !== null) marked.push([start, lines.length - 1]);
  return { code: lines.join('\n'), marked };
}

/** Cuts highlighted code after each line end. A token that spans lines is repeated on each. */
function splitLines(nodes: ElementContent[]): ElementContent[][] {
  const lines: ElementContent[][] = [[]];
  for (const node of nodes) {
    const pieces: ElementContent[] =
      node.type === 'element'
        ? splitLines(node.children).map((children) => ({ ...node, children }))
        : node.value.split('\n').map((value, index, all) => ({
            type: 'text',
            value: index < all.length - 1 ? `${value}\n` : value,
          }));
    pieces.forEach((piece, index) => (index === 0 ? lines.at(-1)?.push(piece) : lines.push([piece])));
  }
  return lines;
}

export function markLines(nodes: ElementContent[], marked: [number, number][]): ElementContent[] {
  if (marked.length === 0) return nodes;
  return splitLines(nodes).flatMap((line, index) =>
    marked.some(([first, last]) => first <= index + 1 && index < last)
      ? h('span', { className: ['marked-line'], role: 'mark' }, ...line)
      : line,
  );
}
