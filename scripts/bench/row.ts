export const KB = 1024;

export interface Row {
  measure: string;
  result: string;
  baseline?: string;
  /** Absent where a figure is given for information. */
  target?: { text: string; isMet: boolean };
  notes?: string[];
}

export function formatRow({ measure, result, baseline, target, notes = [] }: Row): string {
  const verdict = target ? (target.isMet ? 'met' : 'MISSED') : '';
  const cells = [
    `${measure}: ${result}`,
    baseline && `baseline ${baseline}`,
    target && `target ${target.text}`,
  ];
  const lines = [cells.filter(Boolean).join(' | '), ...notes.map((note) => `  ${note}`)];
  return lines.map((line, index) => (index === 0 ? verdict : '').padEnd(8) + line).join('\n');
}

export function tally(rows: Row[]): string {
  const targets = rows.flatMap(({ target }) => target ?? []);
  return `${targets.filter(({ isMet }) => isMet).length} of ${targets.length} targets met.`;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / KB).toFixed(1)} KB`;
}

export function milliseconds(time: number): string {
  return `${Math.round(time)} ms`;
}

export function times(value: number, baseline: number): string {
  return `${(value / baseline).toFixed(2)} times`;
}
