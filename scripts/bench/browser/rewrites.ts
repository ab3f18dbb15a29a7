import { parse } from 'node-html-parser';
import type { Rewrite } from './server';

export const CARDS = 'main ul[data-derived] > li';

/** Cuts by position, so that the rest of the page keeps its exact bytes. */
function cut(html: string, selector: string, kept = 0): string {
  const elements = parse(html).querySelectorAll(selector).slice(kept);
  return elements.reduceRight(
    (text, { range: [start, end] }) => text.slice(0, start) + text.slice(end),
    html,
  );
}

export const withoutScripts: Rewrite = (name, text) =>
  name.endsWith('.html')
    ? cut(text, 'script:not([type="application/ld+json"]), link[as=script], link[as=fetch]')
    : text;

/** The blog's first page with only its first `count` cards, in the HTML and in the data that hydrates it. */
export function withFirstCards(count: number): Rewrite {
  const shorten = (key: string, value: unknown): unknown =>
    key === 'cards' && Array.isArray(value) ? value.slice(0, count) : value;
  return (name, text) => {
    if (name === '/blog.html') return cut(text, CARDS, count);
    return name === '/page-data/blog/page-data.json' ? JSON.stringify(JSON.parse(text), shorten) : text;
  };
}
