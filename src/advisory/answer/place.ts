import type { Statement } from '../model';
import { locate, type Ordering } from '../../versions/ordering';
import { affectedVerdict, rowsAccusing } from './affected';
import { outsideVerdict } from './outside';
import { spansOf } from './spans';
import type { Verdict } from './types';
import { cannotTell } from './verdicts';

/** The verdict on a valid version, from where it stands among the rows. */
export function verdictByPlace(version: string, statements: Statement[], ordering: Ordering): Verdict {
  const hits = rowsAccusing(version, statements, ordering);
  const isExcepted = ({ unaffectedRanges }: Statement): boolean =>
    unaffectedRanges.some((range) => locate(version, range, ordering) === 'inside');
  if (hits.length > 0) {
    return hits.every(isExcepted)
      ? cannotTell('contradiction')
      : affectedVerdict(version, hits, statements, ordering);
  }
  const unread = statements.find(({ status }) => status === 'unread');
  if (unread) return cannotTell('unread-row', unread.affected);

  const spans = spansOf(version, statements, ordering);
  const unsure = spans.find(({ place }) => place === 'unsure')?.range;
  if (unsure) return cannotTell('depends-on-build', (unsure.upper ?? unsure.lower)?.version);
  return outsideVerdict(version, statements, spans, ordering);
}
