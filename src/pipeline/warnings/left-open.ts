import type { Content } from 'mdast';
import type { Report } from '../diagnostic';
import { startLine, typedText } from '../markdown/elements';
import { matchesIn, withoutEscapes } from './prose';

const COMMENTS = [
  { opener: '<!--', closer: '-->', pattern: /<!--(?=\s*[^\s>])/g },
  { opener: '{/*', closer: '*/}', pattern: /\{\/\*(?=\s*[^\s}])/g },
];

/** A fence that is left open shows everything after it as code, private notes included. */
export function warnOfOpenFences(nodes: Content[], source: string, report: Report): void {
  for (const node of nodes) {
    if (node.type !== 'code') continue;
    const [first = '', ...rest] = typedText(node, source).trimEnd().split('\n');
    const fence = /^(?:`{3,}|~{3,})/.exec(first)?.[0];
    if (!fence) continue;
    const line = startLine(node);
    const fix = `Add a line of ${fence} after the code, indented like this one.`;
    const code = node.value.split('\n');
    const nextOpener = code.findIndex((text) => text.startsWith(fence) && /^[`~]+ ?\w/.test(text));
    const closer = new RegExp(`^[\\s>]*${fence}+$`);
    if (nextOpener !== -1) {
      const cause = `This code fence is still open where the next one starts, on line ${line + 1 + nextOpener}.`;
      report.warn(line, cause, `${fix} To show a fence as code, put a longer one round it.`);
    } else if (!closer.test(rest.at(-1) ?? '') || (node.value !== '' && rest.length <= code.length)) {
      report.warn(line, 'This code fence is never closed, so the text after it is shown as code.', fix);
    }
  }
}

/** Every comment that is still in the prose would be published. */
export function warnOfOpenComments(prose: string, report: Report): void {
  const text = withoutEscapes(prose);
  for (const { opener, closer, pattern } of COMMENTS) {
    const lastCloser = text.lastIndexOf(closer);
    let lastLine = 0;
    for (const { match, line } of matchesIn(text, pattern)) {
      if (line === lastLine) continue;
      lastLine = line;
      const [cause, fix] =
        match.index < lastCloser
          ? ['runs past its paragraph', `Put ${opener} at the start of a line.`]
          : ['is never closed', `End it with ${closer}. If it is meant as text, put it in backticks.`];
      report.warn(line, `This comment ${cause}, so readers will see it.`, fix);
    }
  }
}
