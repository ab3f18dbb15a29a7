import { escapeRegExp } from 'es-toolkit';
import type { Head } from './drawing';
import { groupOf, ID, type Box, type Graph, type OpenGroup } from './graph';
import { OUTLINES, type Brackets } from './outlines';
import { notUnderstood, readLabel, Undrawable, type Statement } from './source';

const SHAPES = (Object.keys(OUTLINES) as Brackets[]).map((brackets) => {
  const [open = '', close = ''] = escapeRegExp(brackets).split(' ');
  const label = `\\s*"[^"]*"\\s*|[^"\\${brackets.at(-1)}]+?`;
  return { brackets, pattern: new RegExp(`^${open}(${label})${close}`) };
});

const HEADS: Record<string, Head> = { '>': 'arrow', x: 'cross', o: 'circle' };
const BOX_ID = new RegExp(`^\\s*(${ID})`, 'u');
/** In `a --open`, Mermaid takes the "o" for a head. That is seldom meant, so it is not read at all. */
const ARROW_END = String.raw`(?:--+|==+|\.+-)(?:>|[xo]\b)|(?:---+|===+|\.+-)(?![-=xo])`;
const PLAIN_ARROW = new RegExp(String.raw`^\s*([<xo]?)(?:-(?=\.))?(${ARROW_END})(?:\s*\|("[^"]*"|[^|]*)\|)?`);
const WORDED_ARROW = new RegExp(
  String.raw`^\s*([<xo]?)(?:--|==|-\.)(?![-=.>xo])(\s*"[^"]*"\s*|(?:(?!--|==).)+?)(${ARROW_END})`,
);
/** A semicolon ends a statement, unless it stands in a label. */
const STATEMENT = /(?:"[^"]*"|\[[^\]"]*\]|\([^)"]*\)|\{[^}"]*\}|\|[^|]*\||[&#]\w+;(?=.)|[^;])+/g;

/** Reads `a[One] & b --> c -->|label| d`, and returns what is left over. */
function readChain(text: string, graph: Graph, open: OpenGroup[], classes: [string, string][]): string {
  let rest = text;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  };
  const takeBoxes = (): string[] => {
    const id = take(BOX_ID)?.[1];
    if (!id) return [];
    const box: Box = graph.boxes.get(id) ?? { label: id, brackets: '[ ]' };
    const shape = SHAPES.find(({ pattern }) => pattern.test(rest));
    if (shape) {
      box.label = readLabel(take(shape.pattern)?.[1] ?? '');
      box.brackets = shape.brackets;
    }
    graph.boxes.set(id, { ...box, group: groupOf(box, open) });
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
    const head = HEADS[line.slice(-1)] ?? null;
    if (back && HEADS[back.replace('<', '>')] !== head) return text;
    for (const from of isHidden ? [] : sources)
      for (const to of targets)
        graph.arrows.push({ from, to, label: readLabel(label), stroke, head, both: Boolean(back) });
    sources = targets;
  }
  return rest.trim();
}

/** Reads every statement or throws. Nothing is skipped. */
export function readFlowchart(lines: Statement[]): Graph {
  const [header, ...statements] = lines.flatMap(({ text, line }) =>
    (text.match(STATEMENT) ?? []).map((part) => ({ text: part.trim(), line })),
  );
  const [isKnown, direction = 'TD'] = /^\w+(?:\s+(TD|TB|LR|RL|BT))?$/i.exec(header?.text ?? '') ?? [];
  if (header && !isKnown) throw notUnderstood(header);
  const graph: Graph = { direction, boxes: new Map(), groups: new Map(), arrows: [] };
  const open: OpenGroup[] = [];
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
      graph.direction = group ? graph.direction : rest;
    else if (keyword === 'classDef') names.forEach((name) => classStyles.set(name, value));
    else if (keyword === 'class') names.forEach((id) => classes.push([id, value]));
    else if (keyword === 'style') names.forEach((id) => ownStyles.set(id, value));
    else if (keyword === 'linkStyle')
      graph.arrows.forEach((arrow, index) => {
        if (list === 'default' || names.includes(String(index))) arrow.style = value;
      });
    else if (readChain(text, graph, open, classes) !== '') throw notUnderstood(statement);
  }
  if (open[0]) throw new Undrawable('this subgraph has no "end"', open[0].line);

  for (const id of graph.groups.keys()) graph.boxes.delete(id);
  for (const [id, box] of [...graph.boxes, ...graph.groups]) {
    const own = classes.filter(([member]) => member === id).map(([, name]) => classStyles.get(name));
    box.style = [graph.boxes.has(id) ? classStyles.get('default') : '', ...own, ownStyles.get(id)].join();
  }
  return graph;
}
