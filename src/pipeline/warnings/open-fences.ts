import type { Content } from 'mdast';
import type { Report } from '../diagnostic';
import { closeFence } from '../edits/notes';
import { startLine, typedText } from '../markdown/elements';
import { holdsNote } from './private-notes';

/** A fence that is left open shows everything after it as code. That is an error if it would show a private note. */
export function checkOpenFences(nodes: Content[], source: string, report: Report): void {
  for (const node of nodes) {
    if (node.type !== 'code') continue;
    const [first = '', ...rest] = typedText(node, source).trimEnd().split('\n');
    const fence = /^(?:`{3,}|~{3,})/.exec(first)?.[0];
    if (!fence) continue;
    const line = startLine(node);
    const code = node.value.split('\n');
    const nextOpener = code.findIndex((text) => text.startsWith(fence) && /^[`~]+ ?\w/.test(text));
    const hasCloser = new RegExp(`^[\\s>]*${fence}+$`).test(rest.at(-1) ?? '');
    if (nextOpener === -1 && hasCloser && (node.value === '' || rest.length > code.length)) continue;

    const add = `Add a line of ${fence} after the code, indented like this one.`;
    const [state, fix] =
      nextOpener === -1
        ? ['is never closed', add]
        : [
            `is still open where the next one starts, on line ${line + 1 + nextOpener}`,
            `${add} To show a fence as code, put a longer one round it.`,
          ];
    const note = (nextOpener === -1 ? code : code.slice(0, nextOpener)).findIndex(holdsNote);
    if (note === -1) {
      report.warn(line, `This code fence ${state}, so the text after it is shown as code.`, fix);
    } else {
      const heading = code
        .slice(0, note)
        .findIndex((text, at) => /^#{2,6} /.test(text) && code[at - 1] === '');
      const cause = `This code fence ${state}, so readers would see the note on line ${line + 1 + note}.`;
      report.error(line, cause, fix, closeFence(fence, heading === -1 ? note : heading));
    }
  }
}
