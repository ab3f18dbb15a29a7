import type { ElementContent, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { MAX_WORD } from '../file/limits';
import { elementsOf } from './elements';

type Highlighter = ReturnType<typeof import('lowlight').createLowlight>;

/** Some grammars take quadratic time, so a block past this size stays plain. */
const MAX_HIGHLIGHTED = 20_000;

let loading: Promise<Highlighter> | undefined;

/** The grammars take a while to load, and most files have no code. */
async function loadHighlighter(): Promise<Highlighter> {
  const { all, createLowlight } = await import('lowlight');
  return createLowlight(all);
}

export async function highlightCode(root: Root): Promise<void> {
  for (const pre of elementsOf(root)) {
    const [code] = pre.children;
    if (pre.tagName !== 'pre' || code?.type !== 'element') continue;
    const language = /^language-([\w+#-]+)/.exec(String(code.properties?.className))?.[1]?.toLowerCase();
    if (!language) continue;
    pre.properties = { ...pre.properties, language };
    const text = toString(code);
    if (text.length > MAX_HIGHLIGHTED || text.split('\n').some((line) => line.length > MAX_WORD)) continue;
    const lowlight = await (loading ??= loadHighlighter());
    if (lowlight.registered(language))
      code.children = lowlight.highlight(language, text).children as ElementContent[];
  }
}
