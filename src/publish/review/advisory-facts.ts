import type { Advisory, Findings, Statement, Vulnerability } from '../../advisory/model';
import { formatDay } from '../../calendar/day';
import type { FactRow } from './format';

/** A reviewer's words for the keys that do not explain themselves. Any other key is shown under its own name. */
const LABELS: Record<string, string> = {
  affected: 'affected versions',
  fixed: 'fixed version',
  unaffected: 'unaffected versions',
  flaws: 'only for',
  title: 'name',
  cve: 'CVE id',
  cwe: 'weakness',
  kevAdded: 'KEV listing date',
  kevDue: 'KEV due date',
  action: 'advice',
};

const labelFor = (key: string): string =>
  LABELS[key] ?? key.replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`);

function shown(value: unknown): string {
  if (typeof value === 'string') return /^\d{4}-\d\d-\d\d(?:T.*Z)?$/.test(value) ? formatDay(value) : value;
  const parts = value && typeof value === 'object' ? Object.values(value) : [];
  return parts.map(shown).filter(Boolean).join(', ');
}

/** Every value that is set, so that a new key of the model reaches the review with no change here. */
function rowOf(kind: string, subject: string, fields: object): FactRow {
  const values = Object.entries(fields).map(([key, value]): [string, string] => [
    labelFor(key),
    shown(value),
  ]);
  return { kind, subject, values: values.filter(([, value]) => value !== '') };
}

function statementRow(statement: Statement): FactRow {
  // What is worked out from the cells changes only when they do.
  const {
    status: _1,
    ranges: _2,
    unaffectedRanges: _3,
    otherVersions: _4,
    fixes: _5,
    advice: _6,
    scheme: _7,
    ...row
  } = statement;
  const { device, product, affected, fixed, ...rest } = row;
  const listedAs = product.name === device ? null : product.name;
  return rowOf('affected product', device, { affected, fixed, ...rest, ...product, name: null, listedAs });
}

function flawRow(flaw: Vulnerability): FactRow {
  const { id, cve, severity, rating, ...rest } = flaw;
  const scoring = { severity, score: rating?.score.toFixed(1), vector: rating?.vector };
  // A finding is known by its own id, so that gaining a CVE id is one change.
  return rowOf(id === cve ? 'CVE id' : 'finding', id, { ...scoring, cve: cve === id ? null : cve, ...rest });
}

function blockRows({ vulnerabilities, revisions, withdrawn, ...block }: Advisory): FactRow[] {
  return [
    ...vulnerabilities.map(flawRow),
    rowOf('advisory', '', { withdrawn, ...block }),
    ...revisions.map(({ date, ...revision }) => rowOf('revision', formatDay(date), revision)),
  ];
}

/** An article's rows and advisory block in a reviewer's words. */
export function advisoryFacts({ advisory, affected }: Findings): FactRow[] {
  return [...affected.map(statementRow), ...(advisory ? blockRows(advisory) : [])];
}
