import type { ElkExtendedEdge, ElkNode } from 'elkjs';
import type { Element } from 'hast';
import {
  arrowhead,
  BOX_STYLE,
  COLOURS,
  HALO,
  LINE_STYLE,
  measure,
  PAD,
  shape,
  text,
  type Drawing,
  type Point,
} from './drawing';
import type { Arrow, Graph } from './graph';
import { BOX_COLUMNS, drawOutline, reachOutline, sizeOf, type Area } from './outlines';
import { Undrawable } from './source';

const MAX_PARTS = 200;
const DIRECTIONS: Record<string, string> = { LR: 'RIGHT', RL: 'LEFT', BT: 'UP' };
const SPACING = {
  'elk.spacing.nodeNode': '24',
  'elk.layered.spacing.nodeNodeBetweenLayers': '26',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
};
const COLOUR_RULE = /(?:^|,)\s*(fill|stroke|color)\s*:\s*(#[\da-f]{3,8}|[a-z]+)\s*(?=,|$)/gi;

/** Of a writer's style, only plain colours are kept. */
function coloursOf(style = ''): { fill?: string; stroke?: string; color?: string } {
  return Object.fromEntries(
    [...style.matchAll(COLOUR_RULE)].map((rule) => rule.slice(1) as [string, string]),
  );
}

function toLayoutInput({ direction, boxes, groups, arrows }: Graph): ElkNode {
  const way = DIRECTIONS[direction.toUpperCase()] ?? 'DOWN';
  const inside = (parent?: string): ElkNode[] => [
    ...[...boxes].flatMap(([id, { group, brackets, label }]) =>
      group === parent ? { id, ...sizeOf(brackets, label) } : [],
    ),
    ...[...groups].flatMap(([id, { group, label }]) => {
      if (group !== parent) return [];
      const { width, height } = measure(label);
      // ELK turns a group's least size round with the drawing.
      const least = way === 'DOWN' || way === 'UP' ? `(0, ${width})` : `(${width}, 0)`;
      const layoutOptions = {
        ...SPACING,
        'elk.padding': `[top=${height + 22}, left=14, bottom=14, right=14]`,
        'elk.nodeSize.constraints': 'MINIMUM_SIZE',
        'elk.nodeSize.minimum': least,
      };
      const children = inside(id);
      return children.length > 0 ? { id, children, layoutOptions } : { id, width, height: height + 2 * PAD };
    }),
  ];
  const edges = arrows.map(({ from, to, label }, index) => {
    const { width, height } = measure(label, BOX_COLUMNS);
    const layoutOptions = { 'elk.edgeLabels.inline': String(from !== to) };
    const labels = label ? [{ text: label, width: width - PAD, height: height + 4, layoutOptions }] : [];
    return { id: `arrow ${index}`, sources: [from], targets: [to], labels };
  });
  const layoutOptions = {
    ...SPACING,
    'elk.direction': way,
    'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
    'elk.json.shapeCoords': 'ROOT',
    'elk.json.edgeCoords': 'ROOT',
    'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
    'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
    'elk.padding': '[top=6, left=6, bottom=6, right=6]',
  };
  return { id: 'the drawing', children: inside(), edges, layoutOptions };
}

const rounded = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x: Math.round(x), y: Math.round(y) });

function areaOf({ width = 0, height = 0, ...corner }: Partial<Area>): Area {
  return { ...rounded(corner), width: Math.round(width), height: Math.round(height) };
}

function areasIn({ children = [] }: ElkNode): [string, Area][] {
  return children.flatMap((child) => [[child.id, areaOf(child)], ...areasIn(child)]);
}

function drawArrow(
  arrow: Arrow,
  { sections, labels = [] }: ElkExtendedEdge,
  reach: (id: string, before: Point, end: Point) => Point,
): Element[] {
  const [route] = sections ?? [];
  const points = route ? [route.startPoint, ...(route.bendPoints ?? []), route.endPoint].map(rounded) : [];
  const [first, second, nextToLast, last] = [0, 1, -2, -1].map((index) => points.at(index));
  if (!first || !second || !nextToLast || !last)
    throw new Undrawable(`the arrow from ${arrow.from} to ${arrow.to} has no room`);
  const [start, end] = [reach(arrow.from, second, first), reach(arrow.to, nextToLast, last)];
  const { stroke = COLOURS.line } = coloursOf(arrow.style);
  const look = { dotted: { strokeDasharray: '4 4' }, thick: { strokeWidth: 2.5 }, solid: {} }[arrow.stroke];
  const path = [start, ...points.slice(1, -1), end].map(({ x, y }) => `${x},${y}`).join(' ');
  return [
    shape('polyline', { points: path, ...LINE_STYLE, stroke, ...look }),
    ...arrowhead(arrow.head, nextToLast, end, stroke),
    ...arrowhead(arrow.both ? arrow.head : null, second, start, stroke),
    ...labels
      .map(areaOf)
      .flatMap((area) => [
        shape('rect', { ...area, rx: 3, fill: COLOURS.paper }),
        text(measure(arrow.label, BOX_COLUMNS).lines, area.x + area.width / 2, area.y + 2),
      ]),
  ];
}

export async function drawGraph(graph: Graph): Promise<Drawing> {
  const { boxes, groups, arrows } = graph;
  if (boxes.size + groups.size + arrows.length > MAX_PARTS)
    throw new Undrawable(`it has over ${MAX_PARTS} boxes and arrows`);
  // ELK is large, and few files have a flowchart.
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  const layout: ElkNode = await new Elk().layout(toLayoutInput(graph));
  const areas = new Map(areasIn(layout));
  if (areas.size !== boxes.size + groups.size) throw new Undrawable('a subgraph stands inside itself');
  const reach = (id: string, before: Point, end: Point): Point =>
    reachOutline(boxes.get(id)?.brackets ?? '[ ]', areas.get(id) as Area, before, end);

  const [behind, front]: [Element[], Element[]] = [[], []];
  for (const [id, area] of areas) {
    const box = boxes.get(id);
    const { color = COLOURS.text, ...paint } = coloursOf((box ?? groups.get(id))?.style);
    const { lines, height } = box ? measure(box.label, BOX_COLUMNS) : measure(groups.get(id)?.label ?? '');
    if (box) {
      const words = text(lines, area.x + area.width / 2, area.y + (area.height - height) / 2, {
        fill: color,
        fontWeight: 500,
      });
      front.push(...drawOutline(box.brackets, area, { ...BOX_STYLE, ...paint }), words);
    } else {
      const look = { fill: COLOURS.group, stroke: COLOURS.line, strokeWidth: 0.5, ...paint };
      behind.push(shape('rect', { ...area, rx: 6, ...look }));
      front.push(
        text(lines, area.x + PAD, area.y + 8, {
          ...HALO,
          stroke: look.fill,
          fill: color,
          textAnchor: 'start',
        }),
      );
    }
  }
  const lines = arrows.flatMap((arrow, index) =>
    drawArrow(arrow, layout.edges?.[index] as ElkExtendedEdge, reach),
  );
  return { width: layout.width ?? 0, height: layout.height ?? 0, shapes: [...behind, ...lines, ...front] };
}
