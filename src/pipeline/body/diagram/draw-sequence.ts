import type { Element } from 'hast';
import { COLOURS, shape, type Drawing } from './drawing';
import type { Head, Sequence, Step } from './sequence';
import { wrapLabel } from './source';

// beautiful-mermaid is not used here: it drops a note above the first message, cuts long labels off at the
// edge, and draws a message that was stopped (`-x`) as one that arrived.

const LINE = 16;
const PAD = 10;
const LOOP = 24;
const LINE_STYLE = { fill: 'none', stroke: COLOURS.line };
const BOX_STYLE = { rx: 4, fill: COLOURS.box, stroke: COLOURS.boxEdge };
/** Each head as a path from the arrow's tip, for an arrow that points right. */
const HEADS: Record<Head, string> = {
  arrow: 'l-8 -4v8z',
  open: 'm-8 -4l8 4l-8 4',
  cross: 'm-12 -4l8 8m0 -8l-8 8',
  none: '',
};

/** A label's lines and size. The width is a generous guess, since no font is at hand. */
function measure(label: string, columns = 28): { lines: string[]; width: number; height: number } {
  const lines = wrapLabel(label, columns);
  const widthOf = (line: string): number =>
    line.length * 6.4 +
    (line.match(/[A-Zmw@%]/g)?.length ?? 0) * 2.5 +
    (line.match(/[^ -ɏ]/g)?.length ?? 0) * 6;
  return {
    lines,
    width: Math.ceil(Math.max(0, ...lines.map(widthOf))) + 2 * PAD,
    height: lines.length * LINE,
  };
}

/** Where each party's line stands, so that every label fits between the lines that it belongs to. */
function placeParties({ parties, steps }: Sequence, margin: number): { columns: number[]; width: number } {
  // The two edges of the drawing count as parties -1 and `parties.length`.
  const gaps: [left: number, right: number, width: number][] = [];
  const half = (party: number): number => measure(parties[party] ?? '', 16).width / 2;
  for (let party = 0; party <= parties.length; party++)
    gaps.push([party - 1, party, half(party - 1) + half(party) + PAD]);
  for (const step of steps) {
    if (!('from' in step)) continue;
    const [left, right] = [Math.min(step.from, step.to), Math.max(step.from, step.to)];
    const width = measure(step.label).width + PAD;
    const side = step.type === 'note' ? step.side : 'loop';
    if (left !== right) gaps.push([left, right, width]);
    else if (side === 'over') gaps.push([left - 1, left, width / 2], [left, left + 1, width / 2]);
    else gaps.push(side === 'left' ? [left - 1, left, width + PAD] : [left, left + 1, width + LOOP]);
  }
  const columns: number[] = [];
  for (let party = 0; party <= parties.length; party++) {
    const needs = gaps.filter(([, right]) => right === party);
    columns.push(Math.ceil(Math.max(...needs.map(([left, , width]) => (columns[left] ?? margin) + width))));
  }
  return { columns, width: (columns.pop() ?? 0) + margin };
}

function text(lines: string[], x: number, top: number, textAnchor = 'middle'): Element {
  const spans = lines.map((line, index) =>
    shape('tspan', { x, y: top + 12 + index * LINE }, { type: 'text', value: `${line} ` }),
  );
  // The outline keeps a line that passes behind the words from running through them.
  const outline = { stroke: COLOURS.paper, strokeWidth: 3, paintOrder: 'stroke' };
  return shape('text', { fontSize: 12, textAnchor, fill: COLOURS.text, ...outline }, ...spans);
}

function box(lines: string[], x: number, y: number, width: number, height: number, fill: string): Element[] {
  const label = text(lines, x + width / 2, y + (height - lines.length * LINE) / 2);
  delete label.properties?.stroke;
  return [shape('rect', { x, y, width, height, ...BOX_STYLE, fill }), label];
}

function message(
  step: Step & { type: 'message' },
  from: number,
  to: number,
  top: number,
): [Element[], number] {
  const { lines, height } = measure(step.label);
  const y = top + Math.max(height, LINE) + 4;
  const head = (x: number, tipY: number, pointsLeft: boolean): Element => {
    const transform = `translate(${x} ${tipY})${pointsLeft ? ' scale(-1 1)' : ''}`;
    const fill = step.head === 'arrow' ? COLOURS.line : 'none';
    return shape('path', { d: `M0 0${HEADS[step.head]}`, transform, ...LINE_STYLE, fill });
  };
  const isLoop = from === to;
  const d = isLoop ? `M${from} ${top}h${LOOP}V${y}H${to}` : `M${from} ${y}H${to}`;
  const shapes = [
    isLoop ? text(lines, from + LOOP + 6, top + 2, 'start') : text(lines, (from + to) / 2, top),
    shape('path', { d, ...LINE_STYLE, strokeDasharray: step.dashed ? '5 4' : undefined }),
    head(to, y, to <= from),
    ...(step.both ? [head(from, isLoop ? top : y, from <= to)] : []),
  ];
  return [shapes, y];
}

export function drawSequence(sequence: Sequence): Drawing {
  const { parties, steps } = sequence;
  let depth = 0;
  const depths = steps.map(({ type }) => (depth += type === 'open' ? 1 : type === 'end' ? -1 : 0));
  const { columns, width } = placeParties(sequence, 6 * Math.max(0, ...depths));
  const xOf = (party: number): number => columns[party] ?? 0;
  const names = parties.map((party) => measure(party, 16));
  const headHeight = Math.max(...names.map(({ height }) => height)) + 2 * PAD;
  const behind: Element[] = [];
  const front = names.flatMap((name, party) =>
    box(name.lines, xOf(party) - name.width / 2, 1, name.width, headHeight, COLOURS.box),
  );
  const blockTops: number[] = [];
  const activeSince = parties.map((): number[] => []);
  let y = headHeight;
  const deactivate = (party: number): void => {
    const top = activeSince[party]?.pop();
    if (top)
      behind.push(
        shape('rect', {
          x: xOf(party) - 4,
          y: top,
          width: 8,
          height: Math.max(y - top, 8),
          ...BOX_STYLE,
          rx: 1,
        }),
      );
  };

  for (const step of steps) {
    if (step.type === 'message') {
      const [shapes, bottom] = message(step, xOf(step.from), xOf(step.to), y + 14);
      front.push(...shapes);
      y = bottom;
    } else if (step.type === 'note') {
      const { lines, ...size } = measure(step.label);
      const [from, to] = [xOf(step.from), xOf(step.to)];
      const wide = Math.max(size.width, Math.abs(to - from) + 2 * PAD);
      const x = { left: from - wide - PAD, right: from + PAD }[step.side] ?? (from + to - wide) / 2;
      front.push(...box(lines, x, y + 14, wide, size.height + PAD, COLOURS.paper));
      y += 14 + size.height + PAD;
    } else if ('label' in step) {
      y += 14;
      if (step.type === 'open') blockTops.push(y);
      const inset = 6 * blockTops.length - 4;
      if (step.type === 'divide')
        behind.push(
          shape('path', { d: `M${inset} ${y}H${width - inset}`, ...LINE_STYLE, strokeDasharray: '2 3' }),
        );
      const { lines, height } = measure(step.label, Math.max(8, Math.floor(width / 9)));
      front.push(text(lines, inset + 8, y + 4, 'start'));
      y += height;
    } else if (step.type === 'end') {
      const inset = 6 * blockTops.length - 4;
      const top = blockTops.pop() ?? y;
      y += 14;
      behind.push(
        shape('rect', {
          x: inset,
          y: top,
          width: width - 2 * inset,
          height: y - top,
          rx: 4,
          ...LINE_STYLE,
          strokeWidth: 0.5,
        }),
      );
    } else if (step.type === 'activate') activeSince[step.party]?.push(y);
    else deactivate(step.party);
  }
  y += 16;
  activeSince.forEach((tops, party) => [...tops].forEach(() => deactivate(party)));
  const lifelines = columns.map((x) => `M${x} ${headHeight}V${y}`).join('');
  const shapes = [
    shape('path', { d: lifelines, stroke: COLOURS.boxEdge, strokeWidth: 0.5 }),
    ...behind,
    ...front,
  ];
  return { width, height: y + 2, shapes };
}
