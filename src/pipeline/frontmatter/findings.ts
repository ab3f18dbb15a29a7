import { partition } from 'es-toolkit';
import { idsOf, labelOf, statementsAbout } from '../../advisory/flaws';
import type { Findings, Statement, Vulnerability } from '../../advisory/model';
import { productsIn } from '../../advisory/products';
import { rowProblems } from '../../advisory/row-problems';
import { SEVERITIES, severityNamed } from '../../advisory/severity';
import { toStatement } from '../../advisory/statement';
import { isoDay } from '../../calendar/day';
import { readAdvice } from '../../versions/advice';
import { quoted, type Problem } from '../diagnostic';
import { readProducts } from '../products';
import type { FileContext } from '../references';
import { suggest } from '../suggest';
import { toVulnerability } from './flaw';
import { idKey } from './ids';
import { nearestLine, reportAt } from './read-yaml';
import type { ArticleFields } from './schemas';

/** A problem, with Yup's path to the value that has it. */
type Located = Problem & { path: string };

/** The ids of the flaws that a row's `for` may mean by each name. A flaw's own id comes before another's alias. */
function idsByName(flaws: Vulnerability[]): Map<string, string[]> {
  const ids = new Map<string, string[]>();
  for (const { id, aliases } of flaws)
    for (const key of aliases.map(idKey)) ids.set(key, [...(ids.get(key) ?? []), id]);
  for (const { id, cve } of flaws) for (const name of [id, cve ?? id]) ids.set(idKey(name), [id]);
  return ids;
}

/** A mistyped id in `for` is an error, since the row would then apply to no flaw. */
function unknownFlaws({ affected }: ArticleFields, flaws: Vulnerability[]): Located[] {
  const known = idsByName(flaws);
  return affected.flatMap((row, index) =>
    row.for
      .filter((name) => !known.has(idKey(name)))
      .map((name) => ({
        path: `affected[${index}].for`,
        cause: `The row of ${row.device} is for ${quoted(name)}, which is not a flaw of this advisory.`,
        fix: suggest(name, flaws.flatMap(idsOf), 'Add it to "vulnerabilities", or remove it here.'),
      })),
  );
}

function historyOutOfOrder({ date, advisory }: ArticleFields): Located[] {
  const dates = (advisory?.revisions ?? []).map((revision) => isoDay(revision.date));
  const early = dates.flatMap((day, index) =>
    day < (dates[index - 1] ?? isoDay(date))
      ? {
          path: `advisory.revisions[${index}].date`,
          cause: `The revision of ${day} is dated before ${index > 0 ? 'the one above it' : 'the article'}.`,
          fix: 'List the oldest revision first, or correct the date.',
        }
      : [],
  );
  if (!advisory?.withdrawn || isoDay(advisory.withdrawn.date) >= isoDay(date)) return early;
  const cause = 'The advisory is withdrawn before its "date".';
  return [...early, { path: 'advisory.withdrawn.date', cause, fix: 'Correct one of them.' }];
}

/** With no vector, a severity that cannot be read would leave the flaw unrated. */
function unknownSeverities({ advisory }: ArticleFields, flaws: Vulnerability[]): Located[] {
  return (advisory?.vulnerabilities ?? []).flatMap(({ severity }, index) =>
    severity && !flaws[index]?.severity
      ? {
          path: `advisory.vulnerabilities[${index}].severity`,
          cause: `${quoted(severity)} is not a severity.`,
          fix: `Write one of ${SEVERITIES.join(', ')}.`,
        }
      : [],
  );
}

function flawWarnings({ advisory }: ArticleFields, flaws: Vulnerability[], rows: Statement[]): Located[] {
  return flaws.flatMap((flaw, index) => {
    const path = `advisory.vulnerabilities[${index}]`;
    const typed = advisory?.vulnerabilities[index]?.severity;
    const found: Located[] = [];
    if (typed && flaw.rating && severityNamed(typed) !== flaw.severity) {
      const cause = `The severity ${quoted(typed)} was ignored, since the vector gives ${flaw.severity}.`;
      found.push({ path: `${path}.severity`, cause, fix: 'Correct the vector, or remove "severity".' });
    }
    if (rows.length > 0 && statementsAbout(flaw, rows).length === 0) {
      const cause = `No "affected" row is about ${labelOf(flaw)}, so the checker never mentions it.`;
      found.push({ path, cause, fix: 'Add a row for it, or name it in the "for" of one.' });
    }
    return found;
  });
}

/** Builds the advisory model from an article's checked keys. Null if they contradict each other. */
export function readFindings(
  fields: ArticleFields,
  { place, report }: FileContext,
  keyLines: Map<string, number>,
): Findings | null {
  const flaws = fields.advisory?.vulnerabilities.map(toVulnerability) ?? [];
  const errors = [
    ...unknownFlaws(fields, flaws),
    ...unknownSeverities(fields, flaws),
    ...historyOutOfOrder(fields),
  ];
  for (const error of errors) reportAt(error.path, error, keyLines, report);
  if (errors.length > 0) return null;

  const catalogue = fields.affected.length > 0 ? readProducts(place.folders).products : [];
  const known = idsByName(flaws);
  const affected = fields.affected.map((row) => {
    const ids = row.for.flatMap((name) => known.get(idKey(name)) ?? []);
    return toStatement({ ...row, for: [...new Set(ids)] }, catalogue);
  });
  const problems = affected.flatMap((statement, index) =>
    rowProblems(statement).map((problem) => ({ ...problem, path: `affected[${index}].${problem.key}` })),
  );
  const [rowErrors, rowWarnings] = partition(problems, ({ isCertain }) => isCertain);
  for (const error of rowErrors) reportAt(error.path, error, keyLines, report);
  if (rowErrors.length > 0) return null;
  for (const { path, cause, fix } of [...flawWarnings(fields, flaws, affected), ...rowWarnings])
    report.warn(nearestLine(path, keyLines), cause, fix);
  if (!fields.advisory) return { advisory: null, affected };

  const affectedProducts = productsIn(affected.filter(({ status }) => status !== 'not-affected'));
  const listed = fields.advisory.products;
  const products = listed.length > 0 ? listed : affectedProducts.map(({ name }) => name);
  const actionKind = readAdvice(fields.advisory.action ?? '').kind;
  return { advisory: { ...fields.advisory, actionKind, products, vulnerabilities: flaws }, affected };
}
