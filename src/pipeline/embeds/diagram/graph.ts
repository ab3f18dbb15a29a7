import { arrowSign, type Head } from './drawing';
import type { Brackets } from './outlines';

/** Boxes and arrows: what both a flowchart and a state diagram are read into. */
export interface Graph {
  direction: string;
  boxes: Map<string, Box>;
  groups: Map<string, Group>;
  arrows: Arrow[];
}

export interface Box {
  label: string;
  /** Mermaid's brackets for its shape. */
  brackets: Brackets;
  /** The id of the group that it stands in. */
  group?: string;
  /** Mermaid's `fill:#fff,stroke:#000`. */
  style?: string;
}

export interface Group {
  label: string;
  group?: string;
  style?: string;
}

export interface Arrow {
  from: string;
  to: string;
  label: string;
  stroke: 'solid' | 'dotted' | 'thick';
  head: Head | null;
  /** Has its head at both ends. */
  both: boolean;
  style?: string;
}

/** A subgraph or a composite state whose end has not been read yet. */
export interface OpenGroup {
  id: string;
  line: number;
}

/** As in Mermaid, a box stands in the first group to end that mentions it. So an inner group wins over an outer one. */
export function groupOf({ group }: Box, open: OpenGroup[]): string | undefined {
  const isSettled = group !== undefined && !open.some(({ id }) => id === group);
  return isSettled ? group : open.at(-1)?.id;
}

export const ID = String.raw`[\p{L}\p{M}\p{N}_]+(?:[-.][\p{L}\p{M}\p{N}_]+)*`;

/** The same facts in lines of text, for a reader who cannot see the drawing. */
export function describeGraph({ boxes, groups, arrows }: Graph): string[] {
  const parts = new Map<string, Box | Group>([...boxes, ...groups]);
  const name = (id: string): string => parts.get(id)?.label ?? id;
  const joined = new Set(arrows.flatMap(({ from, to }) => [from, to]));
  const members = (id: string): string[] =>
    [...parts.values()].filter(({ group }) => group === id).map(({ label }) => label);
  return [
    ...arrows.map(
      ({ from, to, label, head, both }) =>
        `${name(from)} ${head ? arrowSign(head, both) : '—'} ${name(to)}${label && `: ${label}`}`,
    ),
    ...[...boxes].filter(([id, { group }]) => !joined.has(id) && !group).map(([id]) => name(id)),
    ...[...groups].map(([id, { label }]) => `${label}: ${members(id).join(', ')}`),
  ];
}
