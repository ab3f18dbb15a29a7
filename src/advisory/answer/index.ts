import { memoize } from 'es-toolkit';
import { statementsAbout } from '../flaws';
import type { Findings, Statement } from '../model';
import { statementsFor } from '../products';
import { sorted } from '../../versions/intervals';
import { judge } from './judge';
import { schemeOf } from './load';
import type { Answer, Schemes, Verdict } from './types';
import { cannotTell, worstOf } from './verdicts';

/** One version that leaves every flaw, or none if a flaw has no fix. A flaw's fix may be open to another flaw. */
function commonTarget(
  verdictsOn: (version: string) => Verdict[],
  from: string,
  newest: (versions: string[]) => string,
): string | undefined {
  const tried = new Set<string>();
  for (let version = from; !tried.has(version);) {
    tried.add(version);
    const targets = verdictsOn(version).flatMap(({ kind, moveTo }) => (kind === 'affected' ? [moveTo] : []));
    if (targets.length === 0) return version;
    if (!targets.every((target) => target !== undefined)) return undefined;
    version = newest(targets);
  }
  return undefined;
}

/** Answers "Am I affected?" from one article. `schemes` must hold those that the product's rows use. */
export function answerFor(
  { advisory, affected }: Findings,
  product: string,
  typed: string,
  schemes: Schemes,
): Answer {
  if (advisory?.withdrawn) return { ...cannotTell('withdrawn', advisory.withdrawn.reason), flaws: [] };
  const own = statementsFor(product, affected);
  const listed = (advisory?.vulnerabilities ?? [])
    .map((flaw) => ({ flaw, rows: statementsAbout(flaw, own) }))
    .filter(({ rows }) => rows.length > 0);
  const groups: Statement[][] = advisory ? listed.map(({ rows }) => rows) : [own];
  // A month's 200 flaws share a few rows, and each set of rows is judged once.
  const keys = groups.map((rows) => rows.map((row) => own.indexOf(row)).join());
  const verdictsOn = memoize((version: string): Verdict[] => {
    const judged: Record<string, Verdict> = {};
    return groups.map(
      (rows, index) => (judged[keys[index] ?? ''] ??= judge(rows, version, schemes, affected)),
    );
  });

  const verdicts = verdictsOn(typed);
  const flaws = listed.flatMap(({ flaw }, index) =>
    verdicts.slice(index, index + 1).map((verdict) => ({ flaw, verdict })),
  );
  const worst = worstOf(verdicts);
  if (worst.kind !== 'affected') return { ...worst, flaws };

  const scheme = schemeOf(own[0] ?? { scheme: 'vendor' }, schemes);
  const moveTo = commonTarget(verdictsOn, typed, (targets) => sorted(targets, scheme).at(-1) ?? typed);
  const hits = verdicts.filter(({ kind }) => kind === 'affected');
  const isConditional = hits.every((hit) => hit.conditions);
  const conditions = isConditional ? [...new Set(hits.flatMap((hit) => hit.conditions ?? []))] : undefined;
  return { ...worst, moveTo, conditions, flaws };
}
