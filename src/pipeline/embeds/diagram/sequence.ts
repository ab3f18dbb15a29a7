import { arrowSign, type Head } from './drawing';
import { notUnderstood, readLabel, Undrawable, type Statement } from './source';

/** `from`, `to` and `party` are places in the list of parties. */
export type Step =
  | {
      type: 'message';
      from: number;
      to: number;
      label: string;
      dashed: boolean;
      head: Head | null;
      both: boolean;
    }
  | { type: 'note'; from: number; to: number; label: string; side: string }
  | { type: 'open' | 'divide'; label: string }
  | { type: 'end' }
  | { type: 'activate' | 'deactivate'; party: number };

export interface Sequence {
  parties: string[];
  steps: Step[];
}

const PARTY = /^(?:participant|actor)\s+([^{}]+?)(?:\s+as\s+(.+))?$/i;
const NOTE = /^note\s+(left|right|over)(?:\s+of)?\s+([^:,]+)(?:,([^:,]+))?:(.*)$/i;
const MESSAGE = /^([^:;<>,+]+?)\s*(<<)?(--?)(>>|>|\)|x(?![^:]*-[->]))\s*([+-]?)\s*([^:;<>,+]+?)\s*:(.*)$/;
const HEADS: Record<string, Head> = { '>>': 'arrow', ')': 'open', x: 'cross' };
/** A semicolon is text, unless it ends the line or another message follows it. */
const SEPARATOR = /(?<![&#]\w+);(?=\s*$|\s*\w+\s*--?(?:>>?|[x)])[\s+-]*\w+\s*:)/;

export function readSequence(lines: Statement[]): Sequence {
  const [header, ...statements] = lines.flatMap(({ text, line }) =>
    text.split(SEPARATOR).flatMap((part) => (part.trim() ? { text: part.trim(), line } : [])),
  );
  if (header && /\W/.test(header.text)) throw notUnderstood(header);
  const ids: string[] = [];
  const parties: string[] = [];
  const steps: Step[] = [];
  const openLines: number[] = [];
  let numbering: { next: number; step: number } | null = null;
  const place = (typed: string): number => {
    const id = typed.trim();
    if (!ids.includes(id)) parties[ids.push(id) - 1] = readLabel(id);
    return ids.indexOf(id);
  };

  for (const statement of statements) {
    const { text, line } = statement;
    const [, keyword = '', rest = ''] = /^(\w+)(?:\s+(?!-)(.*))?$/.exec(text) ?? [];
    const [, party, alias] = PARTY.exec(text) ?? [];
    const [, side, first, last, note = ''] = NOTE.exec(text) ?? [];
    const [, sender, both, dashes, head = '', activity, receiver, words = ''] = MESSAGE.exec(text) ?? [];
    const label = rest ? `${keyword}: ${readLabel(rest)}` : keyword;
    if (party) parties[place(party)] = readLabel(alias ?? party);
    else if (side && first) {
      const [from, to] = [place(first), place(last ?? first)];
      steps.push({ type: 'note', from, to, label: readLabel(note), side: side.toLowerCase() });
    } else if (/^(?:loop|alt|opt|par|critical|break|rect)$/.test(keyword)) {
      openLines.push(line);
      // What follows `rect` is a colour.
      steps.push({ type: 'open', label: keyword === 'rect' ? '' : label });
    } else if (/^(?:else|and|option)$/.test(keyword) && openLines.length > 0)
      steps.push({ type: 'divide', label });
    else if (text === 'end' && openLines.pop()) steps.push({ type: 'end' });
    else if ((keyword === 'activate' || keyword === 'deactivate') && rest)
      steps.push({ type: keyword, party: place(rest) });
    else if (keyword === 'autonumber' && /^(?:off|[\d ]*)$/.test(rest)) {
      const [next = 1, step = 1] = rest.match(/\d+/g)?.map(Number) ?? [];
      numbering = rest === 'off' ? null : { next, step };
    } else if (sender && receiver) {
      const [from, to] = [place(sender), place(receiver)];
      const number = numbering ? `${numbering.next}. ` : '';
      if (numbering) numbering.next += numbering.step;
      const arrow = { dashed: dashes === '--', head: HEADS[head] ?? null, both: Boolean(both) };
      steps.push({ type: 'message', from, to, label: number + readLabel(words), ...arrow });
      if (activity)
        steps.push(activity === '+' ? { type: 'activate', party: to } : { type: 'deactivate', party: from });
    } else throw notUnderstood(statement);
  }
  if (openLines[0]) throw new Undrawable('this block has no "end"', openLines[0]);
  return { parties, steps };
}

/** The same facts in lines of text, for a reader who cannot see the drawing. */
export function describeSequence({ parties, steps }: Sequence): string[] {
  const blocks: string[] = [];
  const lines = steps.flatMap((step) => {
    if (step.type === 'message') {
      const arrow = arrowSign(step.head, step.both);
      return `${parties[step.from]} ${arrow} ${parties[step.to]}: ${step.label}`;
    }
    if (step.type === 'note')
      return `Note on ${[...new Set([parties[step.from], parties[step.to]])].join(' and ')}: ${step.label}`;
    if (step.type === 'open') blocks.push(step.label);
    if (step.type === 'end') return blocks.pop() ? 'end' : [];
    return ('label' in step && step.label) || [];
  });
  return [parties.join(', '), ...lines];
}
