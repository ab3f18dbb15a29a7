import type { Element } from 'hast';
import { h } from 'hastscript';
import { quoted, type Report } from '../../diagnostic';
import { drawGraph } from './draw-graph';
import { drawSequence } from './draw-sequence';
import { shape, type Drawing } from './drawing';
import { readFlowchart } from './flowchart';
import { describeGraph, type Graph } from './graph';
import { describeSequence, readSequence } from './sequence';
import { readSource, Undrawable, type Statement } from './source';
import { readStates } from './states';

const MAX_SOURCE = 10_000;
/** A drawing shrinks this far to fit its column. Past that its words would be too small, so it scrolls. */
const MIN_SCALE = 0.85;
/** The widest drawing that an article shows whole. */
const ROOM = { onDesktop: 580, onPhone: 360 };
/** Up to this many boxes keep the writer's direction even if a phone must scroll a little. */
const FEW_BOXES = 4;

/** A graph that runs sideways and would not fit is turned to run downwards, if that is narrower. */
async function drawToFit(graph: Graph): Promise<Drawing> {
  const asTyped = await drawGraph(graph);
  const room = graph.boxes.size > FEW_BOXES ? ROOM.onPhone : ROOM.onDesktop;
  if (asTyped.width <= room || !/^(?:LR|RL)$/i.test(graph.direction)) return asTyped;
  const turned = await drawGraph({ ...graph, direction: 'TD' });
  return turned.width < asTyped.width ? turned : asTyped;
}

async function draw(statements: Statement[]): Promise<{ kind: string; drawing: Drawing; lines: string[] }> {
  const [{ text = '', line = 0 } = {}] = statements;
  if (/^sequenceDiagram\b/i.test(text)) {
    const sequence = readSequence(statements);
    if (sequence.parties.length === 0) throw new Undrawable('it is empty');
    return { kind: 'Sequence diagram', drawing: drawSequence(sequence), lines: describeSequence(sequence) };
  }
  const isStates = /^stateDiagram(?:-v2)?$/i.test(text);
  if (!isStates && !/^(?:graph|flowchart)\b/i.test(text))
    throw new Undrawable(
      `it starts with ${quoted(text)}, not flowchart, sequenceDiagram or stateDiagram`,
      line,
    );
  const graph = (isStates ? readStates : readFlowchart)(statements);
  if (graph.boxes.size === 0) throw new Undrawable('it is empty');
  const kind = isStates ? 'State diagram' : 'Flowchart';
  return { kind, drawing: await drawToFit(graph), lines: describeGraph(graph) };
}

async function toFigure(source: string, fenceTitle: string): Promise<Element> {
  if (source.length > MAX_SOURCE) throw new Undrawable('it is over 10,000 characters long');
  const { statements, title, summary } = readSource(source);
  const { kind, drawing, lines } = await draw(statements);
  const [width, height] = [Math.ceil(drawing.width), Math.ceil(drawing.height)];
  const caption = [...new Set([fenceTitle, title])].filter(Boolean).join(': ');
  const size = { viewBox: `0 0 ${width} ${height}`, width, height };
  const name = { role: 'img', ariaLabel: `${kind}${caption && `: ${caption}`}. Its text follows.` };
  const svg = shape('svg', { ...size, ...name }, ...drawing.shapes);
  Object.assign(svg.properties ?? {}, { style: { minWidth: Math.round(width * MIN_SCALE) } });
  const items = [summary, ...lines].filter(Boolean).map((line) => h('li', {}, line.replaceAll('\n', ' ')));
  return h(
    'figure',
    { className: ['diagram'] },
    h('div', { tabIndex: 0 }, svg),
    h('details', {}, h('summary', {}, `${kind} as text`), h('ul', {}, ...items)),
    ...(caption ? [h('figcaption', {}, caption)] : []),
  );
}

/** A `mermaid` fence as a figure. Null, with a warning, if any part of it would be missing. */
export async function drawDiagram(
  source: string,
  title: string,
  line: number,
  report: Report,
): Promise<Element | null> {
  try {
    return await toFigure(source, title);
  } catch (error) {
    const isKnown = error instanceof Undrawable;
    report.warn(
      line + (isKnown ? error.line : 0),
      `The diagram is shown as its source, because ${isKnown ? error.message : `its layout failed (${quoted(String(error))})`}.`,
      'Correct or simplify it (docs/reference.md lists what is drawn), or export it as a picture.',
    );
    return null;
  }
}
