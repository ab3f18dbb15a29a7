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
  brackets: readonly [string, string];
  /** The id of the group that it stands in. */
  group?: string;
  /** Mermaid's `fill:#fff,stroke:#000`. */
  style?: string;
}

export interface Group {
  label: string;
  group?: string;
  direction?: string;
}

export interface Arrow {
  from: string;
  to: string;
  label: string;
  stroke: 'solid' | 'dotted' | 'thick';
  heads: 0 | 1 | 2;
  style?: string;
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
      ({ from, to, label, heads }) => `${name(from)} ${'—→↔'[heads]} ${name(to)}${label && `: ${label}`}`,
    ),
    ...[...boxes].filter(([id, { group }]) => !joined.has(id) && !group).map(([id]) => name(id)),
    ...[...groups].map(([id, { label }]) => `${label}: ${members(id).join(', ')}`),
  ];
}
