import type { Report } from '../diagnostic';
import { nearest } from '../suggest';
import { BLOCK_TAGS, INLINE_TAGS } from '../markdown/html';
import { COMPONENTS } from '../markdown/registry';
import { matchesIn } from './prose';

const OPENING_TAG = /^[ >]*<([A-Za-z][\w.-]*)(?:(?:\s(?:=>|[^<>]){0,1000})?|\/)>(.*)/gm;

/** A tag on lines of its own was meant to do something, unlike a `<name>` inside a sentence. */
export function warnOfUnknownBlocks(prose: string, report: Report): void {
  const closers = new Map(
    [...prose.matchAll(/<\/([\w.-]+)> *$/gm)].map(({ 1: name, index }) => [name, index]),
  );
  for (const { match, line } of matchesIn(prose, OPENING_TAG)) {
    const [whole, name = '', rest = ''] = match;
    const isHtml = BLOCK_TAGS.has(name.toLowerCase()) || INLINE_TAGS.has(name.toLowerCase());
    // A near miss of a component's name has its own warning.
    const isNearMiss = /^[A-Z].../.test(name) && nearest(name, COMPONENTS.keys());
    if (isNearMiss || COMPONENTS.has(name) || (isHtml && !/^[A-Z][a-z]/.test(name))) continue;
    const isAlone = rest.trim() === '';
    const isClosed = (closers.get(name) ?? -1) > match.index;
    const isBlock = /^[A-Z].*[a-z]/.test(name)
      ? isClosed || (isAlone && /\/>\s*$/.test(whole))
      : isClosed && (isAlone || /^(?:aside|video|audio)$/.test(name) || /^<iframe .*src="https:/.test(whole));
    const fix = /^video$/i.test(name)
      ? 'Save the video beside this file, and write ![what it shows](./demo.mp4).'
      : 'Use a component from docs/reference.md, or put it in a code fence if it is meant as text.';
    if (isBlock) report.warn(line, `<${name}> is not a component, so it is shown as typed.`, fix);
  }
}
