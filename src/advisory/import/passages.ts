import type { Flag } from './notes';
import { inEnglish, type CveRecord } from './record';
import { clip, oneLine, unique } from './text';

export interface Passage {
  /** Empty for the description. */
  heading: string;
  paragraphs: string[];
}

const HEADINGS = {
  descriptions: '',
  configurations: 'Conditions',
  exploits: 'Exploitation',
  solutions: 'Solution',
  workarounds: 'Workaround',
  credits: 'Credits',
};

/** The CNA's own prose, each kind cut to `length` characters. */
export function passagesOf({ id, cna }: CveRecord, length: number, flag: Flag): Passage[] {
  return Object.entries(HEADINGS).flatMap(([key, heading]) => {
    const lines = inEnglish(cna[key]).flatMap(({ value }) => String(value).split(/\n\s*\n/));
    const text = unique(lines.map((line) => oneLine(line)).filter(Boolean)).join('\n');
    if (text.length > length) flag(id, `The text of the record’s ${key} was cut short.`);
    return text ? [{ heading, paragraphs: clip(text, length).split('\n') }] : [];
  });
}
