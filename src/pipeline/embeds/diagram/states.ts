import { groupOf, ID, type Box, type Graph, type OpenGroup } from './graph';
import { notUnderstood, readLabel, Undrawable, type Statement } from './source';

const STATE = String.raw`(\[\*\]|${ID})`;
const TRANSITION = new RegExp(String.raw`^${STATE}\s*-->\s*${STATE}\s*(?::(?!::)(.*))?$`, 'u');
const DECLARATION = new RegExp(String.raw`^state\s+(?:("[^"]*")\s+as\s+)?(${ID})\s*(\{)?$`, 'u');
const DESCRIPTION = new RegExp(String.raw`^(${ID})\s*(?::(?!::)(.+))?$`, 'u');

export function readStates([, ...statements]: Statement[]): Graph {
  const graph: Graph = { direction: 'TD', boxes: new Map(), groups: new Map(), arrows: [] };
  const open: OpenGroup[] = [];

  /** Returns the state's id. `[*]` is the start or the end of the group that it stands in. */
  const mention = (name: string, terminal = '', typedLabel?: string): string => {
    const group = open.at(-1)?.id;
    const id = name === '[*]' ? `${terminal} of ${group}` : name;
    const box: Box =
      graph.boxes.get(id) ??
      (id === name ? { label: id, brackets: '( )' } : { label: terminal, brackets: '([ ])' });
    if (typedLabel) box.label = (box.label === id ? '' : `${box.label}\n`) + readLabel(typedLabel);
    graph.boxes.set(id, { ...box, group: groupOf(box, open) });
    return id;
  };

  for (const statement of statements) {
    const { text, line } = statement;
    const [, from, to, label = ''] = TRANSITION.exec(text) ?? [];
    const [, alias, declared, brace] = DECLARATION.exec(text) ?? [];
    const [, described, description] = DESCRIPTION.exec(text) ?? [];
    const direction = /^direction\s+(TD|TB|LR|RL|BT)$/.exec(text)?.[1];
    const group = open.at(-1)?.id;
    if (from && to) {
      const ends = { from: mention(from, 'Start'), to: mention(to, 'End') };
      graph.arrows.push({ ...ends, label: readLabel(label), stroke: 'solid', head: 'arrow', both: false });
    } else if (declared && brace) {
      graph.groups.set(declared, { label: readLabel(alias ?? declared), group });
      open.push({ id: declared, line });
    } else if (declared) mention(declared, '', alias);
    else if (described) mention(described, '', description);
    else if (direction) graph.direction = group ? graph.direction : direction;
    else if (text !== '}' || !open.pop()) throw notUnderstood(statement);
  }
  if (open[0]) throw new Undrawable('this state has no closing "}"', open[0].line);

  for (const [id, group] of graph.groups) {
    const label = graph.boxes.get(id)?.label ?? id;
    if (label !== id) group.label = group.label === id ? label : `${group.label}: ${label}`;
    graph.boxes.delete(id);
  }
  return graph;
}
