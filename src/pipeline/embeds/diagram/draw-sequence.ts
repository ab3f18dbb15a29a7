import type { Element } from 'hast';
import {
  arrowhead,
  BOX_STYLE,
  COLOURS,
  HALO,
  LINE_HEIGHT,
  LINE_STYLE,
  measure,
  PAD,
  shape,
  text,
  type Drawing,
} from './drawing';
import type { Sequence, Step } from './sequence';

/** How far a message to oneself swings out. */
const LOOP = 24;
const FLUSH_LEFT = { ...HALO, textAnchor: 'start' };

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

function box(lines: string[], x: number, y: number, width: number, height: number, fill: string): Element[] {
  const label = text(lines, x + width / 2, y + (height - lines.length * LINE_HEIGHT) / 2);
  return [shape('rect', { x, y, width, height, rx: 4, ...BOX_STYLE, fill }), label];
}

/** A message's shapes, and where they end. */
function message(
  step: Step & { type: 'message' },
  from: number,
  to: number,
  top: number,
): [Element[], number] {
  const { lines, height } = measure(step.label);
  const y = top + Math.max(height, LINE_HEIGHT) + 4;
  const isLoop = from === to;
  const start = { x: from, y: isLoop ? top : y };
  const turn = isLoop ? from + LOOP : (from + to) / 2;
  const d = `M${from} ${start.y}H${turn}V${y}H${to}`;
  const shapes = [
    isLoop ? text(lines, turn + 6, top + 2, FLUSH_LEFT) : text(lines, turn, top, HALO),
    shape('path', { d, ...LINE_STYLE, strokeDasharray: step.dashed ? '5 4' : undefined }),
    ...arrowhead(step.head, { x: turn, y }, { x: to, y }),
    ...arrowhead(step.both ? step.head : null, { ...start, x: turn }, start),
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
      front.push(text(lines, inset + 8, y + 4, FLUSH_LEFT));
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
