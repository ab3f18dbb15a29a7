import { once } from 'es-toolkit';
import type { ElementContent } from 'hast';
import { MAX_WORD } from '../../file/limits';
import { ALIASES, GRAMMARS } from './grammars';

/** Some grammars take quadratic time, so a block past this size stays plain. */
const MAX_HIGHLIGHTED = 20_000;

/** The grammars take a while to load, and most files have no code. */
const loadHighlighter = once(async () => {
  const { all, createLowlight } = await import('lowlight');
  const lowlight = createLowlight({ ...all, ...GRAMMARS });
  lowlight.registerAlias(ALIASES);
  return lowlight;
});

export async function languageNames(): Promise<string[]> {
  return [...(await loadHighlighter()).listLanguages(), ...Object.values(ALIASES).flat()];
}

/** Null for an unknown language. */
export async function highlight(code: string, language: string): Promise<ElementContent[] | null> {
  const lowlight = await loadHighlighter();
  if (!lowlight.registered(language)) return null;
  const isTooLarge = code.length > MAX_HIGHLIGHTED || code.split('\n').some((line) => line.length > MAX_WORD);
  return isTooLarge
    ? [{ type: 'text', value: code }]
    : (lowlight.highlight(language, code).children as ElementContent[]);
}
