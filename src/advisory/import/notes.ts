import { clip, grouped, shortList, unique } from './text';

/** Something that the writer must check. */
export interface Note {
  /** The CVE or product that it is about. */
  about: string;
  text: string;
}

export type Flag = (about: string, text: string) => void;

/** One sentence for each distinct note, naming everything that it is about. */
export function mergeNotes(notes: Note[], maxItems: number): string[] {
  const merged = [...grouped(notes, ({ text }) => text)].map(([text, group]) => {
    const subjects = unique(group.map(({ about }) => about)).filter(Boolean);
    return clip(subjects.length > 0 ? `${shortList(subjects, 6, '; ')}: ${text}` : text, 1000);
  });
  const rest = merged.length - maxItems;
  return rest > 0
    ? [...merged.slice(0, maxItems), `${rest} more notes did not fit. Read the records in full.`]
    : merged;
}
