/** What a writer should add so that readers and tools can follow a change. */
import { isoTime } from '../calendar/day';
import type { Outline } from '../pipeline/document';
import { ownId } from '../pipeline/frontmatter/ids';
import { schemas } from '../pipeline/frontmatter/schemas';
import { checkRoutes } from '../site/checks/routes';
import { factChanges, type FactChange } from './fact-changes';
import { ROW } from './facts';
import type { FactRow, Manifest, PageData } from './format';
import type { BuiltPage, Snapshot } from './snapshot';

export interface Advice {
  /** What would go wrong, and where the lines belong. */
  problem: string;
  /** Frontmatter to paste. */
  lines: string;
}

export interface LostAddress {
  route: string;
  /** Null for a redirect or a file. */
  title: string | null;
  /** It was a page's, and the check would accept it under `redirectFrom`. */
  canRedirect: boolean;
}

const ADVISORY_ROWS: string[] = [ROW.affected, ROW.cve, ROW.finding, ROW.advisory];
const MAX_SUMMARISED = 3;
/** A program that asks for `/osv/npm/all.zip` has no use for a page. */
const IS_FILE = /\.(?!html?$)[a-z][a-z\d]*$/i;

/** Asks the content check itself, so that the review never advises a redirect that it would refuse. */
function redirectable(addresses: string[], documents: Outline[]): Set<string> {
  const wellFormed = addresses.filter((address) =>
    schemas.page.pick(['redirectFrom']).isValidSync({ redirectFrom: [address] }),
  );
  const references = wellFormed.map((target, line) => ({
    kind: 'redirect' as const,
    target,
    typed: target,
    line,
  }));
  const trial: Outline = { file: '', route: '/?', meta: null, ids: null, references, diagnostics: [] };
  const errors = checkRoutes([...documents, trial]).slice(checkRoutes(documents).length);
  const refused = new Set(errors.map(({ line }) => line));
  return new Set(wellFormed.filter((_, line) => !refused.has(line)));
}

/** What answers on the published site and would not after a merge. */
export function lostAddresses(
  published: Manifest,
  { pages, redirects, files, documents }: Snapshot,
): LostAddress[] {
  const kept = new Set([...pages.map(({ route }) => route), ...redirects.keys(), ...files]);
  const lost = [...published.pages, ...published.addresses.map((route) => ({ route, title: null }))].filter(
    ({ route }) => !kept.has(route),
  );
  const allowed = redirectable(
    lost.flatMap(({ route }) => (IS_FILE.test(route) ? [] : route)),
    documents,
  );
  return lost.map(({ route, title }) => ({ route, title, canRedirect: allowed.has(route) }));
}

/** Gives the old value too: a row's new range alone would read as all that the product has affected. */
function inWords({ subject, name, before, after }: FactChange): string {
  const what =
    before && after
      ? `changed from “${before}” to “${after}”`
      : after
        ? `added: ${after}`
        : `removed: ${before}`;
  const sentence = `${subject && `${subject}: `}${name} ${what.replace(/\.$/, '')}.`;
  return subject ? sentence : sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** Only a new revision, a withdrawal or a new `updated` date gives the CSAF document and the feed entry a new version. */
function isRevised(before: FactRow[], after: FactRow[]): boolean {
  const revisions = (rows: FactRow[]): number => rows.filter(({ kind }) => kind === ROW.revision).length;
  return (
    revisions(after) > revisions(before) ||
    factChanges(before, after).some(
      (change) =>
        change.after && (change.name === 'updated' || (change.name === 'withdrawn' && !change.before)),
    )
  );
}

/** The facts that a CSAF document repeats. A product's hint and aliases are not among them. */
function advisoryRows(rows: FactRow[]): FactRow[] {
  const products = rows
    .filter(({ kind }) => kind === ROW.product)
    .map((row) => ({ ...row, values: row.values.filter(([name]) => name !== 'hint' && name !== 'aliases') }))
    .filter(({ values }) => values.length > 0);
  return [...rows.filter(({ kind }) => ADVISORY_ROWS.includes(kind)), ...products];
}

export function revisionAdvice(before: PageData, after: PageData, { date }: BuiltPage): Advice[] {
  if (!before.model || !after.model || isRevised(before.facts, after.facts)) return [];
  const changes = factChanges(advisoryRows(before.facts), advisoryRows(after.facts)).filter(
    ({ name }) => name !== 'id',
  );
  if (changes.length === 0) return [];
  const now = isoTime(new Date(Math.max(Date.now(), Date.parse(date ?? '') || 0)));
  const problem = 'Its facts changed with no new revision, so feeds and tools would not notice.';
  if (!after.model.advisory)
    return [{ problem: `${problem} Set this in the frontmatter:`, lines: `updated: ${now}` }];

  const rest = changes.length - MAX_SUMMARISED;
  const summary = [
    ...changes.slice(0, MAX_SUMMARISED).map(inWords),
    ...(rest > 0 ? [`And ${rest} more.`] : []),
  ];
  const line = `    - { date: ${now}, summary: ${JSON.stringify(summary.join(' '))} }`;
  return after.facts.some(({ kind }) => kind === ROW.revision)
    ? [
        {
          problem: `${problem} Add this at the end of “revisions”, in your own words if you can:`,
          lines: line,
        },
      ]
    : [
        {
          problem: `${problem} Add this under “advisory”, in your own words if you can:`,
          lines: `  revisions:\n${line}`,
        },
      ];
}

export function identityAdvice(before: PageData, after: PageData, documents: Outline[]): Advice[] {
  const [old, current] = [before, after].map(({ model }) => model?.advisory?.identity);
  if (!old || !current || old === current) return [];
  const problem = `Its identity changes from ${old} to ${current}, so feeds and tools would take it for a new advisory.`;
  const hasOwnId = [before, after].some(({ facts }) =>
    facts.some(({ kind, values }) => kind === ROW.advisory && values.some(([name]) => name === 'id')),
  );
  const oldRoute = `/blog/${old}`;
  if (!hasOwnId && redirectable([oldRoute], documents).has(oldRoute))
    return [
      {
        problem: `${problem} List its first address before any other:`,
        lines: `redirectFrom: [${oldRoute}]`,
      },
    ];
  return ownId.isValidSync(old)
    ? [{ problem: `${problem} To keep the old one, set this under “advisory”:`, lines: `  id: ${old}` }]
    : [{ problem: `${problem} To keep the old one, give the file its old name and no id.`, lines: '' }];
}
