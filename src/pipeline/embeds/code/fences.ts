import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Content } from 'mdast';
import { quoted, type Report } from '../../diagnostic';
import { suggest } from '../../suggest';
import { drawDiagram } from '../diagram';
import { elementsOf, elementLine } from '../../markdown/elements';
import { readFenceInfo, type FenceInfo } from './fence-info';
import { highlight, languageNames } from './highlight';
import { markLines, takeDirectives } from './marked-lines';

/** On its way to HTML, a fence would keep only the first word after its backticks. */
export function keepFenceInfo(nodes: Content[]): void {
  for (const node of nodes) {
    if (node.type !== 'code' || !node.lang) continue;
    node.data = { ...node.data, hProperties: { dataInfo: `${node.lang} ${node.meta ?? ''}`.trim() } };
  }
}

function warnOfUnusedInfo({ marked, unread }: FenceInfo, length: number, line: number, report: Report): void {
  if (unread.length > 0) {
    const fix = 'After the language, a fence takes title="name" and lines to mark, as in {2,5-7}.';
    report.warn(line, `${quoted(unread.join(' '))} means nothing on a fence, and is not shown.`, fix);
  }
  const astray = marked.find(([first, last]) => first < 1 || first > last || last > length);
  if (astray) {
    const cause = `The fence marks ${[...new Set(astray)].join('-')}, but its lines are 1 to ${length}.`;
    report.warn(line, cause, 'Count from the first line of the code.');
  }
}

async function dressCode(pre: Element, code: Element, info: FenceInfo, report: Report): Promise<void> {
  const { language, title } = info;
  const { code: text, marked } = takeDirectives(toString(code));
  warnOfUnusedInfo(info, text.split('\n').length - 1, elementLine(pre), report);
  const grammar = language || /\.(\w+)$/.exec(title)?.[1];
  const tokens = grammar ? await highlight(text, grammar) : null;
  if (language && !tokens) {
    const fix = suggest(language, await languageNames(), 'For code with no colours, write "text".');
    report.warn(
      elementLine(pre),
      `The language ${quoted(language)} is unknown, so the code is not coloured.`,
      fix,
    );
  }
  code.children = markLines(tokens ?? [{ type: 'text', value: text }], [...info.marked, ...marked]);
  pre.properties = { ...pre.properties, language: language || undefined, title: title || undefined };
}

/** Turns each fence into a diagram, or into code with its colours, name and marked lines. */
export async function finishFences(root: Root, report: Report): Promise<void> {
  for (const pre of elementsOf(root)) {
    const [code] = pre.children;
    if (pre.tagName !== 'pre' || code?.type !== 'element' || !code.properties) continue;
    // A <pre> typed as HTML has only a class.
    const typed =
      code.properties.dataInfo ?? /^language-([^,]+)/.exec(String(code.properties.className))?.[1];
    if (!typed) continue;
    const info = readFenceInfo(String(typed));
    delete code.properties.dataInfo;
    code.properties.className = info.language ? [`language-${info.language}`] : undefined;
    const diagram =
      info.language === 'mermaid' &&
      (await drawDiagram(toString(code), info.title, elementLine(pre), report));
    if (diagram) Object.assign(pre, diagram);
    else await dressCode(pre, code, info, report);
  }
}
