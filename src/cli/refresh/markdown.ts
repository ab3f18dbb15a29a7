import { oneLine } from '../../formats/draft/text';
import { fenceFor } from '../../text/fence';

/** Anyone's words, as code. In a pull request they then link nothing, mention nobody and close no issue. */
export function code(words: string): string {
  const text = oneLine(words);
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

export function yamlBlock(yaml: string): string {
  const fence = fenceFor(yaml, 3);
  return `${fence}yaml\n${yaml.trimEnd()}\n${fence}`;
}

export const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');

/** A heading and its paragraphs, or nothing if it has none. */
export function section(heading: string, paragraphs: string[]): string[] {
  return paragraphs.some(Boolean) ? [heading, ...paragraphs.filter(Boolean)] : [];
}
