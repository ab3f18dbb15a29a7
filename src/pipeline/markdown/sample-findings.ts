import type { Element, ElementContent, Root } from 'hast';
import { h } from 'hastscript';
import { rateVector, vectorProblem } from '../../advisory/cvss';
import type { Severity } from '../../advisory/model';
import { SEVERITIES } from '../../advisory/severity';
import { quoted, type Report } from '../diagnostic';
import { escapeNewerTag } from '../edits/tags';
import { elementsOf, elementLine } from './elements';
import { ID_PREFIX } from './sanitise';

/** The props of a `<Finding>` once it is rated. `id` has the sanitiser's prefix, and `reference` is that id as typed. */
type Rated = {
  title: string;
  severity: Severity;
  score?: number;
  id?: string;
  reference?: string;
  status?: string;
};

function rate(node: Element, takenIds: Set<string>, report: Report): Rated[] {
  const props = (node.properties ??= {}) as Partial<Rated> & { cvss?: string };
  const refuse = (cause: string, fix: string): [] => {
    report.error(elementLine(node), `<Finding>: ${cause}`, fix);
    return [];
  };
  props.reference = props.id?.slice(ID_PREFIX.length);
  if (props.reference && takenIds.has(props.reference))
    return refuse(`the id ${quoted(props.reference)} is taken.`, 'Give each finding its own.');
  if (props.reference) takenIds.add(props.reference);
  if (props.cvss) {
    const problem = vectorProblem(props.cvss);
    if (problem) return refuse(`${quoted(props.cvss)} cannot be scored: ${problem}.`, 'Correct the vector.');
    const { score, severity } = rateVector(props.cvss);
    if (props.severity && props.severity !== severity)
      return refuse(
        `the vector gives ${severity}, not ${props.severity}.`,
        'Correct it, or remove "severity".',
      );
    Object.assign(props, { score, severity });
  }
  return props.severity ? [props as Rated] : refuse('it has no severity.', 'Add cvss="…" or severity="…".');
}

function linkTo({ id, reference = '' }: Rated): Element {
  return id ? h('a', { href: `#${id}` }, reference) : h('span');
}

/** A bar for each severity, made of one block for each finding. */
function chart(findings: Rated[]): Element {
  const bars = SEVERITIES.map((severity) => ({
    severity,
    own: findings.filter((each) => each.severity === severity),
  }));
  const rows = bars.flatMap(({ severity, own }) => {
    if (severity === 'None' && own.length === 0) return [];
    const row = h('div', h('dt', `${severity} `, h('span', own.length)), h('dd', own.map(linkTo)));
    const token = `--${severity.toLowerCase()}`;
    return withStyle(row, {
      '--bar': `var(${token}, var(--muted))`,
      '--tint': `var(${token}-tint, var(--grey))`,
    });
  });
  const longest = Math.max(...bars.map(({ own }) => own.length));
  return withStyle(h('dl.findings-chart', rows), { '--longest': longest });
}

/** React takes a style as an object, which hastscript would turn into text. */
function withStyle(node: Element, style: object): Element {
  Object.assign(node.properties ?? {}, { style });
  return node;
}

function table(findings: Rated[]): Element {
  const row = (tag: string, cells: (string | ElementContent)[]): Element =>
    h(
      'tr',
      cells.map((cell) => h(tag, {}, cell)),
    );
  const rows = findings.map((finding) => {
    const { title, severity, score, status = '' } = finding;
    const badge: Element = {
      type: 'element',
      tagName: 'SeverityBadge',
      properties: { severity, score },
      children: [],
    };
    return row('td', [linkTo(finding), title, badge, status]);
  });
  return h(
    'table.findings',
    h('thead', row('th', ['Id', 'Finding', 'Severity', 'Retest'])),
    h('tbody', rows),
  );
}

const SUMMARIES = new Map([
  ['FindingsChart', chart],
  ['FindingsTable', table],
]);

/** Scores each `<Finding>` from its vector, and draws `<FindingsChart />` and `<FindingsTable />` from them all. */
export function rateFindings(root: Root, report: Report): void {
  const elements = elementsOf(root);
  const nodes = elements.filter(({ tagName }) => tagName === 'Finding');
  const takenIds = new Set<string>();
  const findings = nodes.flatMap((node) => rate(node, takenIds, report));
  for (const slot of elements) {
    const draw = SUMMARIES.get(slot.tagName);
    if (!draw) continue;
    if (nodes.length === 0)
      report.error(
        elementLine(slot),
        `<${slot.tagName} /> has nothing to show.`,
        'Add a <Finding>.',
        escapeNewerTag(slot.tagName),
      );
    Object.assign(slot, draw(findings));
  }
}
