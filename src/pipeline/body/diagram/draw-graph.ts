import type { Element, ElementContent, Properties } from 'hast';
import { toString } from 'hast-util-to-string';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { HTMLElement } from 'node-html-parser';
import { COLOURS, shape, type Drawing } from './drawing';
import type { Graph } from './graph';
import { Undrawable, wrapLabel } from './source';

const MAX_PARTS = 200;
const STROKES = { solid: ['---', '-->'], dotted: ['-.-', '-.->'], thick: ['===', '==>'] };
const PLAIN_STYLE = /^(?:(?:fill|stroke|color):(?:#[\da-f]{3,8}|[a-z]+)|stroke-width:\d(?:px)?)$/i;
const TAGS = /^(?:circle|defs|ellipse|g|line|marker|path|polygon|polyline|rect|text|tspan)$/;
const ATTRIBUTES =
  /^(?:[cdr]?[xy][12]?|[dr]|id|width|height|points|fill|orient|ref[XY]|(?:stroke|marker|font|text)[\w-]*)$/;
const THEME: Record<string, string> = {
  '--bg': COLOURS.paper,
  '--_group-fill': COLOURS.paper,
  '--_group-hdr': COLOURS.heading,
  '--_node-fill': COLOURS.box,
  '--_node-stroke': COLOURS.boxEdge,
  '--_inner-stroke': COLOURS.faintLine,
  '--_line': COLOURS.line,
  '--_arrow': COLOURS.line,
};

/** The library reads markup into labels, so such characters pass through it as private-use ones. */
const mask = (text: string): string =>
  text.replace(/["&()*/<>[\\\]{|}~]/g, (sign) => String.fromCharCode(0xe000 + sign.charCodeAt(0)));
const unmask = (text: string): string =>
  text.replace(/[\ue020-\ue07e]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xe000));

/** The graph in the narrow spelling that the library reads without loss. */
function toMermaid({ direction, boxes, groups, arrows }: Graph): string {
  const ids = [...boxes.keys(), ...groups.keys()];
  const name = (id: string): string => `n${ids.indexOf(id)}`;
  const text = (label: string): string => wrapLabel(mask(label), 22).join('<br>') || '\u200b';
  const styled = (target: string, style = ''): string[] => {
    const kept = style
      .replace(/\s/g, '')
      .split(',')
      .filter((rule) => PLAIN_STYLE.test(rule));
    return kept.length > 0 ? [`${target} ${kept.join()}`] : [];
  };
  const inside = (parent?: string): string[] => [
    ...[...boxes].flatMap(([id, { label, brackets, group, style }]) =>
      group === parent ? [name(id) + brackets.join(text(label)), ...styled(`style ${name(id)}`, style)] : [],
    ),
    ...[...groups].flatMap(([id, { label, group, direction }]) => {
      if (group !== parent) return [];
      const heading = `subgraph ${name(id)} [${mask(label).replaceAll('\n', ' ') || '\u200b'}]`;
      return [heading, direction ? `direction ${direction}` : '', ...inside(id), 'end'];
    }),
  ];
  const lines = arrows.flatMap(({ from, to, label, stroke, heads, style }, index) => [
    `${name(from)} ${heads === 2 ? '<' : ''}${STROKES[stroke][Math.min(heads, 1)]}${label && `|${text(label)}|`} ${name(to)}`,
    ...styled(`linkStyle ${index}`, style),
  ]);
  return [`flowchart ${direction}`, ...inside(), ...lines].join('\n');
}

/** Keeps shapes and text alone, which leaves out the style sheet that would fetch a font from Google. */
function toShapes(parent: HTMLElement, idPrefix: string): ElementContent[] {
  return parent.childNodes.flatMap((child): ElementContent[] => {
    const { rawTagName: tag, attributes } = child as HTMLElement;
    if (!tag) return /^t/.test(parent.rawTagName) ? [{ type: 'text', value: unmask(child.text) }] : [];
    if (!TAGS.test(tag)) return [];
    const properties: Properties = {};
    for (const [name, value] of Object.entries(attributes)) {
      if (!ATTRIBUTES.test(name)) continue;
      properties[name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())] = value
        .replace(/(\.\d\d)\d+/g, '$1')
        .replace(/^var\((.*)\)$/, (_, role: string) => THEME[role] ?? COLOURS.text)
        .replace(/^(url\(#)?(?=arrowhead)/, `$1${idPrefix}-`)
        // The library draws the head at an arrow's start reversed, and then has the browser reverse it again.
        .replace('auto-start-reverse', 'auto');
    }
    return [shape(tag, properties, ...toShapes(child as HTMLElement, idPrefix))];
  });
}

export function drawGraph(graph: Graph, idPrefix: string): Drawing {
  const { boxes, groups, arrows } = graph;
  if (boxes.size + groups.size + arrows.length > MAX_PARTS)
    throw new Undrawable(`it has over ${MAX_PARTS} boxes and arrows`);
  // Loaded on use, as it is large. By its path, because the package offers no entry to `require`.
  const load = createRequire(path.resolve('package.json'));
  const mermaid = load(
    './node_modules/beautiful-mermaid/dist/index.js',
  ) as typeof import('beautiful-mermaid');
  const { parse } = load('node-html-parser') as typeof import('node-html-parser');

  const markup = mermaid.renderMermaidSVG(toMermaid(graph), {
    padding: 12,
    nodeSpacing: 24,
    layerSpacing: 36,
  });
  const svg = parse(markup).querySelector('svg') as HTMLElement;
  const shapes = toShapes(svg, idPrefix) as Element[];
  const drawn = shapes.map(toString).join('').replace(/\s/g, '');
  const isWhole =
    svg.querySelectorAll('.edge').length === arrows.length &&
    svg.querySelectorAll('.node').length === boxes.size &&
    [...boxes.values(), ...groups.values(), ...arrows].every(({ label }) =>
      drawn.includes(label.replace(/\s/g, '')),
    );
  if (!isWhole) throw new Undrawable('the drawing would have parts missing');
  return { width: Number(svg.attributes.width), height: Number(svg.attributes.height), shapes };
}
