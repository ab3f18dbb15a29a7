import type { AnyObjectSchema } from 'yup';
import type { Advisory, Findings, Statement, Vulnerability } from '../advisory/model';
import { productsIn } from '../advisory/products';
import { formatDay, isoTime } from '../calendar/day';
import { formatPeriod } from '../pipeline/frontmatter/tables';
import { KINDS, type Meta } from '../pipeline/kinds';
import type { Reference } from '../pipeline/references';
import { settingsSchema, type Settings } from '../pipeline/settings';
import type { FactRow } from './format';

/** The kinds of row that other code looks for. They are published, so renaming one needs a new format. */
export const ROW = {
  page: 'page',
  affected: 'affected product',
  product: 'product',
  cve: 'CVE id',
  finding: 'finding',
  advisory: 'advisory',
  revision: 'revision',
  counter: 'counter',
} as const;

/** A reviewer's words for the keys that do not explain themselves. Any other key is shown under its own name. */
const LABELS: Record<string, string> = {
  affected: 'affected versions',
  fixed: 'fixed version',
  unaffected: 'unaffected versions',
  flaws: 'only for',
  cve: 'CVE id',
  cwe: 'weakness',
  kevAdded: 'KEV listing date',
  kevDue: 'KEV due date',
  ransomware: 'used by ransomware',
  cisaExploitation: 'CISA’s word on exploitation',
  cisaAssessed: 'date of CISA’s word',
  action: 'advice',
  order: 'place in the menu',
  partner: 'partner page',
  related: 'related articles',
  redirectFrom: 'old addresses',
  email: 'e-mail',
};
const DATE_KEY = /^(?:date|updated|effective|kevAdded|kevDue|cisaAssessed)$/;

const isGroup = (value: unknown): value is object => typeof value === 'object' && value !== null;

function shown(value: unknown, key: string): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  // A second edit on one day moves only the time.
  if (key === 'updated' && typeof value === 'string')
    return `${formatDay(value)}, ${isoTime(new Date(value)).slice(11, 16)}`.replace(', 00:00', '');
  if (typeof value === 'string') return DATE_KEY.test(key) ? formatDay(value) : value;
  const parts = isGroup(value) ? Object.entries(value).map(([name, part]) => shown(part, name)) : [];
  return parts.filter(Boolean).join(Array.isArray(value) && value.some(isGroup) ? '; ' : ', ');
}

/** Every value that is set and is not its default, so that a new key reaches the review with no change here. */
function valuesOf(fields: object, defaults: object = {}): FactRow['values'] {
  return Object.entries(fields).flatMap(([key, value]: [string, unknown]): FactRow['values'] => {
    const label = LABELS[key] ?? key.replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`);
    const unset = (defaults as Record<string, unknown>)[key];
    if (isGroup(value) && !Array.isArray(value))
      return valuesOf(value, isGroup(unset) ? unset : {}).map(([name, text]) => [`${label} ${name}`, text]);
    const text = shown(value, key);
    if (text === '' && Array.isArray(value) && unset === null) return [[label, 'none']];
    return text === '' || text === shown(unset, key) ? [] : [[label, text]];
  });
}

function rowOf(kind: string, subject: string, fields: object, defaults?: object): FactRow {
  return { kind, subject, values: valuesOf(fields, defaults) };
}

/** Checked fields hold a picture's path on the build machine. The row has it as the writer typed it. */
function checkedRow(kind: string, fields: object, schema: AnyObjectSchema, references: Reference[]): FactRow {
  const typed = new Map(
    references.flatMap((each) => (each.kind === 'image' ? [[each.target, each.typed]] : [])),
  );
  const json = JSON.stringify(fields, (_, value: unknown) => typed.get(value as string) ?? value);
  return { kind, subject: '', values: valuesOf(JSON.parse(json) as object, schema.getDefault() as object) };
}

/** Ranges and fixes are worked out from these cells, and show as answers that change. */
function statementRow({ device, affected, fixed, unaffected, flaws, condition, update }: Statement): FactRow {
  return rowOf(ROW.affected, device, { affected, fixed, unaffected, flaws, condition, update });
}

function flawRow({ id, cve, severity, rating, title, ...rest }: Vulnerability): FactRow {
  const scoring = { severity, score: rating?.score.toFixed(1), vector: rating?.vector };
  // A finding is known by its own id, so that gaining a CVE id is one change.
  const names = { cve: cve === id ? null : cve, name: title };
  return rowOf(id === cve ? ROW.cve : ROW.finding, id, {
    ...scoring,
    ...names,
    ...rest,
    ransomware: rest.ransomware || null,
  });
}

function blockRows({ vulnerabilities, revisions, withdrawn, ...block }: Advisory): FactRow[] {
  return [
    ...vulnerabilities.map(flawRow),
    rowOf(ROW.advisory, '', { withdrawn: shown(withdrawn, 'withdrawn'), ...block }, { foundByUs: false }),
    ...revisions.map(({ date, ...revision }) => rowOf(ROW.revision, formatDay(date), revision)),
  ];
}

function findingRows({ advisory, affected }: Findings): FactRow[] {
  const products = productsIn(affected).map(({ name, ...rest }) => rowOf(ROW.product, name, rest));
  return [
    ...affected.map(statementRow),
    ...(advisory ? blockRows(advisory) : []),
    ...products.filter(({ values }) => values.length > 0),
  ];
}

/** A file's frontmatter in a reviewer's words, the weightiest first. */
export function pageFacts(meta: Meta, references: Reference[]): FactRow[] {
  const about = (fields: object): FactRow =>
    checkedRow(ROW.page, { ...fields, kind: null }, KINDS[meta.kind].frontmatter, references);
  if (meta.kind === 'service') return [about({ ...meta, summary: null, menuSummary: meta.summary })];
  if (meta.kind !== 'article') return [about(meta)];
  const { advisory, affected, timeline, author, ...rest } = meta;
  return [
    ...findingRows({ advisory, affected }),
    ...timeline.map(({ date, event }) =>
      rowOf('timeline date', formatPeriod(date), { timelineEvent: event }),
    ),
    about({ ...rest, author: author.join('; ') }),
  ];
}

export function siteFacts(settings: Settings, references: Reference[]): FactRow[] {
  const { name, url, address, map, counters, ...rest } = settings;
  const { latitude, longitude, ...otherMap } = map;
  const company = {
    companyName: name,
    siteAddress: url,
    postalAddress: [address.area, address.city, address.region, address.postalCode, address.country],
    map: { position: [latitude, longitude], ...otherMap },
    ...rest,
  };
  return [
    checkedRow('company', company, settingsSchema, references),
    ...Object.values(counters)
      .flat()
      .map(({ title, end, suffix, ...others }) =>
        rowOf(ROW.counter, title, { count: end + (suffix ?? ''), ...others }),
      ),
  ];
}
