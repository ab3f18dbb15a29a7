import { once } from 'es-toolkit';
import type { Element, Root } from 'hast';
import { raw } from 'hast-util-raw';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type { Content } from 'mdast';
import rehypeSanitize from 'rehype-sanitize';
import { unified } from 'unified';
import { quoted, type Report } from '../diagnostic';
import { elementsOf, elementLine } from '../markdown/elements';
import type { TagNode } from '../markdown/syntax/parser';

const MATH_CLASS = 'language-math';

const loadTemml = once(() => import('temml'));

const sanitiser = unified()
  .use(rehypeSanitize, {
    tagNames: (
      'math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow mspace ' +
      'msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none'
    ).split(' '),
    attributes: {
      '*': (
        'accent accentunder className columnalign depth display displaystyle fence form height largeop ' +
        'linethickness lspace mathbackground mathcolor mathsize mathvariant maxsize minsize movablelimits ' +
        'notation rspace scriptlevel separator stretchy style symmetric voffset width'
      ).split(' '),
    },
  })
  .freeze();

/** What Temml's style sheet does for its classes. Set inline, it costs other pages nothing. */
const CLASS_STYLES: Record<string, string> = {
  'tml-left': 'text-align:left;justify-items:start',
  'tml-right': 'text-align:right;justify-items:end',
  'tml-overline': 'padding-top:0.1em;border-top:0.065em solid',
  'tml-underline': 'padding-bottom:0.1em;border-bottom:0.065em solid',
  'tml-fbox': 'padding:3pt;border:1px solid',
};
/** Fractions and tall brackets need a font made for mathematics. Most systems come with one of these. */
const MATH_STYLE = {
  fontFamily: "'Cambria Math', 'STIX Two Math', 'Noto Sans Math', 'DejaVu Math TeX Gyre', math",
  fontSize: '1.1em',
};
const STRUCK = 'text-decoration:line-through';
const SAFE_STYLE = /^(?:padding|margin|border|text-|justify-|font-|color$|math-|width$|height$)/;

/** React takes a style as an object. */
function inlineStyles({ properties = {} }: Element): void {
  const classes = String(properties.className ?? '').split(',');
  const struck = /strike/.test(String(properties.notation)) ? STRUCK : '';
  const entries = [properties.style ?? '', struck, ...classes.map((name) => CLASS_STYLES[name] ?? '')]
    .join(';')
    .split(';')
    .map((declaration) => declaration.split(':').map((part) => part.trim()))
    .filter(([name = '', value = '']) => SAFE_STYLE.test(name) && /^[\w#%. -]+$/.test(value))
    .map(([name = '', value]) => [name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()), value]);
  delete properties.className;
  properties.style = entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

async function toMathml(tex: string, displayMode: boolean): Promise<Element> {
  const { default: temml } = await loadTemml();
  // Browsers break a formula's lines only inside a table.
  const needsRows = displayMode && tex.includes('\\\\') && !tex.includes('\\begin');
  const rows = needsRows ? `\\begin{gathered}${tex}\\end{gathered}` : tex;
  // In TeX, a bare % would hide the rest of its line.
  const value = temml.renderToString(rows.replace(/(?<!\\)%/g, '\\%'), {
    displayMode,
    throwOnError: true,
    maxSize: [20, 200],
  });
  const root = sanitiser.runSync(raw({ type: 'root', children: [{ type: 'raw', value }] }) as Root);
  elementsOf(root).forEach(inlineStyles);
  const math = root.children[0] as Element;
  math.properties = { ...math.properties, alttext: tex.trim(), style: MATH_STYLE as never };
  if (!displayMode) return math;
  // A wide formula scrolls, by keyboard too.
  const frame = h('div', { role: 'group', ariaLabel: 'Formula', tabIndex: 0 }, [math]);
  Object.assign(frame.properties ?? {}, { style: { overflow: 'auto hidden', paddingBlock: '0.4em' } });
  return frame;
}

/** Before sanitising: a formula becomes code in the language `math`, which is also how a fence writes one. */
export function formulasToCode(nodes: Content[]): void {
  for (const node of nodes) {
    const { span, value } = node as TagNode;
    if (span !== 'formula' && span !== 'displayFormula') continue;
    const tex = value.trim().replace(/^\$[$`]?|[$`]?\$$/g, '');
    const inline = { type: 'inlineCode', data: { hProperties: { className: [MATH_CLASS] } } };
    Object.assign(node, span === 'formula' ? inline : { type: 'code', lang: 'math' }, { value: tex });
  }
}

/** After it: that code becomes MathML. A formula that cannot be read stays as code, with a warning. */
export async function renderFormulas(root: Root, report: Report): Promise<void> {
  const seen = new Set<Element>();
  for (const node of elementsOf(root)) {
    const code = node.tagName === 'pre' ? node.children[0] : node;
    if (code?.type !== 'element' || String(code.properties?.className) !== MATH_CLASS || seen.has(code))
      continue;
    seen.add(code);
    const tex = toString(code);
    try {
      Object.assign(node, await toMathml(tex, node !== code));
    } catch (error) {
      const reason = (error as Error).message.replace(/ at (?:position|end of input)[^]*/, '').trim();
      const cause = `The formula ${quoted(tex.trim())} cannot be read, so it is shown as code: ${reason}.`;
      report.warn(elementLine(node), cause, 'Correct its TeX. If it is not a formula, put it in backticks.');
      delete code.properties?.className;
    }
  }
}
