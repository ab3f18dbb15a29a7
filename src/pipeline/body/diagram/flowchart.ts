import { ID, type Arrow, type Graph } from './graph';
import { notUnderstood, readLabel, Undrawable, type Statement } from './source';

/** Longest first, so that `((` is not read as `(`. */
const SHAPES = '((( )))|([ ])|(( ))|[[ ]]|[( )]|[/ \\]|[\\ /]|[/ /]|[\\ \\]|{{ }}|> ]|[ ]|( )|{ }'
  .split('|')
  .map((pair) => {
    const [open = '', close = ''] = pair.split(' ');
    const escaped = (text: string): string => text.replace(/[[\](){}\\/]/g, '\\$&');
    const label = `\\s*"[^"]*"\\s*|(?:(?!${escaped(close.slice(-1))})[^"])+?`;
    return { open, close, pattern: new RegExp(`^${escaped(open)}(${label})${escaped(close)}`) };
  });

const BOX_ID = new RegExp(`^\\s*(${ID})`, 'u');
const PLAIN_ARROW = /^\s*(<?)(--+>|---+|==+>|===+|-\.+->?)(?<=>|.(?![xo]))(?:\s*\|("[^"]*"|[^|]*)\|)?/;
const WORDED_ARROW =
  /^\s*(<?)(?:--|==|-\.)(?![-=.>xo])(\s*"[^"]*"\s*|(?:(?!--|==).)+?)(--+>|---+|==+>|===+|\.+->?)/;
/** A semicolon ends a statement, unless it stands in a label. */
const STATEMENT = /(?:"[^"]*"|\[[^\]"]*\]|\([^)"]*\)|\{[^}"]*\}|\|[^|]*\||[&#]\w+;(?=.)|[^;])+/g;

/** Reads `a[One] & b --> c -->|label| d`, and returns what is left over. */
function readChain(
  text: string,
  graph: Graph,
  group: string | undefined,
  classes: [string, string][],
): string {
  let rest = text;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  };
  const takeBoxes = (): string[] => {
    const id = take(BOX_ID)?.[1];
    if (!id) return [];
    const box = graph.boxes.get(id) ?? { label: id, brackets: ['[', ']'] };
    const shape = SHAPES.find(({ pattern }) => pattern.test(rest));
    if (shape) {
      box.label = readLabel(take(shape.pattern)?.[1] ?? '');
      // The drawing has no parallelogram, so the trapezoid that leans the same way stands in.
      box.brackets = [shape.open, { '[/': '\\]', '[\\': '/]' }[shape.open] ?? shape.close];
    }
    graph.boxes.set(id, { ...box, group: box.group ?? group });
    const className = take(/^:::([\w]+(?:-\w+)*)/)?.[1];
    if (className) classes.push([id, className]);
    return take(/^\s*&(?=\s*[\p{L}\p{N}_])/u) ? [id, ...takeBoxes()] : [id];
  };

  for (let sources = takeBoxes(); sources.length > 0 && rest.trim() !== '';) {
    const isHidden = take(/^\s*~~~+/);
    const plain = isHidden ? null : take(PLAIN_ARROW);
    const worded = isHidden || plain ? null : take(WORDED_ARROW);
    const [back, line = '', label = ''] = plain ? plain.slice(1) : [worded?.[1], worded?.[3], worded?.[2]];
    const targets = isHidden || line ? takeBoxes() : [];
    if (targets.length === 0) return text;
    const stroke = line.includes('.') ? 'dotted' : line.includes('=') ? 'thick' : 'solid';
    if (back && !line.endsWith('>')) return text;
    const heads: Arrow['heads'] = back ? 2 : line.endsWith('>') ? 1 : 0;
    for (const from of isHidden ? [] : sources)
      for (const to of targets) graph.arrows.push({ from, to, label: readLabel(label), stroke, heads });
    sources = targets;
  }
  return rest.trim();
}

/** Reads every statement or throws. The drawing library's own parser skips what it does not know. */
export function readFlowchart(lines: Statement[]): Graph {
  const [header, ...statements] = lines.flatMap(({ text, line }) =>
    (text.match(STATEMENT) ?? []).map((part) => ({ text: part.trim(), line })),
  );
  const [isKnown, direction = 'TD'] = /^\w+(?:\s+(TD|TB|LR|RL|BT))?$/i.exec(header?.text ?? '') ?? [];
  if (header && !isKnown) throw notUnderstood(header);
  const graph: Graph = { direction, boxes: new Map(), groups: new Map(), arrows: [] };
  const open: { id: string; line: number }[] = [];
  const classes: [id: string, className: string][] = [];
  const classStyles = new Map<string, string>();
  const ownStyles = new Map<string, string>();

  for (const statement of statements) {
    const { text, line } = statement;
    const group = open.at(-1)?.id;
    const [, keyword, rest = ''] = /^(\w+)\s+(?![-=&~<])(.+)/.exec(text) ?? [];
    const [, list = '', value = ''] = /^([^\s,]+(?:,\s*[^\s,]+)*)\s*(.*)/.exec(rest) ?? [];
    const names = list.split(/,\s*/);
    if (keyword === 'subgraph') {
      const [, id = rest, label = rest] = /^([^\s["]+)\s*\[(.*)\]$/.exec(rest) ?? [];
      graph.groups.set(id, { label: readLabel(label), group });
      open.push({ id, line });
    } else if (text === 'end') {
      if (!open.pop()) throw notUnderstood(statement);
    } else if (keyword === 'direction' && /^(?:TD|TB|LR|RL|BT)$/.test(rest))
      (graph.groups.get(group ?? '') ?? graph).direction = rest;
    else if (keyword === 'classDef') names.forEach((name) => classStyles.set(name, value));
    else if (keyword === 'class') names.forEach((id) => classes.push([id, value]));
    else if (keyword === 'style') names.forEach((id) => ownStyles.set(id, value));
    else if (keyword === 'linkStyle')
      graph.arrows.forEach((arrow, index) => {
        if (list === 'default' || names.includes(String(index))) arrow.style = value;
      });
    else if (readChain(text, graph, group, classes) !== '') throw notUnderstood(statement);
  }
  if (open[0]) throw new Undrawable('this subgraph has no "end"', open[0].line);

  for (const id of graph.groups.keys()) graph.boxes.delete(id);
  for (const [id, box] of graph.boxes) {
    const own = classes.filter(([member]) => member === id).map(([, name]) => classStyles.get(name));
    box.style = [classStyles.get('default'), ...own, ownStyles.get(id)].join();
  }
  return graph;
}
