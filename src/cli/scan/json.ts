import { sortBy, uniqBy } from 'es-toolkit';
import { explain, headlineOf } from '../../advisory/answer/sentences';
import type { Verdict } from '../../advisory/answer/types';
import { idsOf } from '../../advisory/flaws';
import type { Vulnerability } from '../../advisory/model';
import type { Answered } from '../../inventory/answers';
import { actionFor } from '../../inventory/replies';
import { SECTIONS, type Result } from '../../inventory/results';

/** What one flaw means for an item. */
interface Finding {
  ids: string[];
  verdict: Verdict['kind'] | 'not-covered';
  fixed?: string;
  reason: string;
  route?: string;
}

const VERDICTS: Finding['verdict'][] = ['affected', 'unknown', 'not-covered', 'not-affected'];

function findingOf(answered: Answered, verdict: Verdict, flaw?: Vulnerability): Finding {
  const headline = headlineOf(verdict);
  const isWithdrawn = verdict.reason === 'withdrawn';
  const sentences = [
    // The headline says more than the verdict when it holds a condition.
    (isWithdrawn || (verdict.kind === 'affected' && headline !== SECTIONS.affected)) && `${headline}.`,
    (verdict.kind === 'unknown' && answered.doubt) || explain(verdict),
    verdict.kind !== 'not-affected' && flaw?.workaround && `Workaround: ${flaw.workaround}`,
    actionFor(verdict, answered),
  ];
  return {
    ids: flaw ? idsOf(flaw) : [],
    verdict: isWithdrawn ? 'not-covered' : verdict.kind,
    fixed: verdict.moveTo,
    reason: sentences.filter(Boolean).join(' '),
    route: answered.subject.article.route,
  };
}

/** Where an item may be several products, each flaw comes once, with its worst verdict. */
function findingsOf({ answers, nearMisses }: Result): (Finding & { version?: string })[] {
  const hint = nearMisses.length > 0 ? ` Did you mean ${nearMisses.join(' or ')}?` : '';
  if (answers.length === 0)
    return [{ ids: [], verdict: 'not-covered', reason: `${SECTIONS['not-covered']}.${hint}` }];
  const all = answers.flatMap((answered) => {
    const { answer, version } = answered;
    const flaws = answer.flaws.length > 0 ? answer.flaws : [{ flaw: undefined, verdict: answer }];
    return flaws.map(({ flaw, verdict }) => ({ version, ...findingOf(answered, verdict, flaw) }));
  });
  return uniqBy(
    sortBy(all, [({ verdict }) => VERDICTS.indexOf(verdict)]),
    ({ route, ids }) => `${route} ${ids[0]}`,
  );
}

/** One array, worst first, with an element for each item and flaw. It comes in pieces, as a fleet's is too long for one string. */
export function* asJson(results: Result[]): Generator<string> {
  const all = results.flatMap((result) =>
    findingsOf(result).map((finding) => ({ ...finding, items: result.items })),
  );
  let separator = '';
  yield '[';
  for (const { items, version: judged, ...finding } of sortBy(all, [
    ({ verdict }) => VERDICTS.indexOf(verdict),
  ])) {
    const elements = items.map(({ label, version, otherVersions, host }) => ({
      item: label,
      version: (otherVersions && judged) || version,
      host,
      ...finding,
    }));
    yield separator + JSON.stringify(elements, null, 2).slice(1, -2);
    separator = ',';
  }
  yield '\n]\n';
}
