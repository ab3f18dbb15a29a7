/** What the writer must check before an imported draft is published. */
import { sortBy } from 'es-toolkit';
import { clip, unique } from '../../formats/draft/text';
import { RISKS, type Note } from '../../formats/draft/types';
import { SAMPLES } from '../../pipeline/leftovers';
import { groupsOf } from '../../text/groups-of';
import { inShort } from '../../text/in-short';
import { asMarkdown } from './print';

export const MAX_ITEMS = 256;

/** One sentence for each distinct note, naming everything that it is about. What could make an answer wrong comes first. */
export function sentencesOf(notes: Note[], maxItems = MAX_ITEMS): string[] {
  const ordered = sortBy(notes, [({ risk }) => (risk ? RISKS.indexOf(risk) : RISKS.length)]);
  const all = groupsOf(ordered, ({ text }) => text).map((group) => {
    const [{ text }] = group;
    const subjects = unique(group.map(({ about }) => about)).filter(Boolean);
    return clip(subjects.length > 0 ? `${inShort(subjects, 6, '; ')}: ${text}` : text, 1000);
  });
  const rest = all.length - maxItems;
  return rest > 0
    ? [...all.slice(0, maxItems), `${rest} more notes did not fit. Read the records in full.`]
    : all;
}

/** The blocks of the box that opens a draft. `lastStep` is Markdown. */
export function boxOf(sentences: string[], lastStep: string): string[] {
  return [
    `<Callout type="warning" title="${SAMPLES.boxTitle}">`,
    sentences.map((sentence) => `- ${asMarkdown(sentence)}`).join('\n'),
    lastStep,
    '</Callout>',
  ];
}
