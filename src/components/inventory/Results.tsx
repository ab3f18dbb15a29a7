import { useMemo, type ReactElement, type Ref } from 'react';
import {
  countItems,
  groupResults,
  NOT_A_DATABASE,
  summaryOf,
  VERDICT_NAMES,
  type Result,
} from '../../inventory/results';
import { buttonClass } from '../common/Button';
import { Group } from './Group';
import { isWarning, warningKey } from './remembered';
import type { Question, Report } from './respond';
import { ResultRow } from './ResultRow';
import * as styles from './Results.module.css';
import type { Checked } from './use-check';

interface Props {
  checked: Checked;
  /** The text in the box is no longer what was checked. */
  isStale: boolean;
  headingRef: Ref<HTMLHeadingElement>;
  onConfirm: (confirmed: Question['confirmed']) => void;
}

const NOTES: Record<Result['verdict'], string> = {
  affected: 'Known exploitation comes first, and then the highest score.',
  unknown:
    'An advisory names these, but does not settle their version. Treat them as affected until you know.',
  'not-covered': 'This is not a pass. We have not assessed these, so check them with their vendors.',
  'not-affected': 'Only for the flaws listed here. These versions may have others.',
};

function download({ csv }: Report): void {
  const href = URL.createObjectURL(csv);
  Object.assign(document.createElement('a'), { href, download: 'inventory-check.csv' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Results({ checked, isStale, headingRef, onConfirm }: Props): ReactElement {
  const { source, report, confirmed, seenBefore } = checked;
  const { items, unread } = report.inventory;
  const groups = useMemo(() => groupResults(report.results), [report]);
  const fresh = useMemo(
    () =>
      new Set(
        seenBefore && report.results.filter((each) => isWarning(each) && !seenBefore.has(warningKey(each))),
      ),
    [report, seenBefore],
  );
  const verdicts = Object.keys(groups) as Result['verdict'][];

  const row = (result: Result): ReactElement => (
    <ResultRow
      result={result}
      isNew={fresh.has(result)}
      confirmedAs={confirmed.find(([label]) => label === result.item.label)?.[1]}
      onConfirm={(product) => {
        const others = confirmed.filter(([label]) => label !== result.item.label);
        onConfirm(product ? [...others, [result.item.label, product]] : others);
      }}
    />
  );

  return (
    <section className={styles.results} aria-labelledby="results">
      <header>
        <div>
          <h2 id="results" ref={headingRef} tabIndex={-1}>
            {summaryOf(report.results)}
          </h2>
          <p>
            {'name' in source ? source.name : 'isExample' in source ? 'An example' : 'Your list'}, checked on{' '}
            {new Date().toLocaleDateString('en-IN', { dateStyle: 'long' })}.{' '}
            {seenBefore && (
              <strong>{fresh.size > 0 ? `${fresh.size} new` : 'Nothing new'} since your last visit.</strong>
            )}
          </p>
        </div>
        <div className={`screen-only ${styles.actions}`}>
          <button type="button" className={buttonClass} data-look="outline" onClick={() => download(report)}>
            Download CSV
          </button>
          <button type="button" className={buttonClass} data-look="outline" onClick={() => window.print()}>
            Print
          </button>
        </div>
      </header>
      {isStale && (
        <p role="alert" className={styles.notice}>
          <strong>You have changed the list since these results.</strong> Check it again.
        </p>
      )}
      {items.length > 0 && (
        <ul className={styles.counts}>
          {verdicts.map((verdict) => (
            <li key={verdict} data-group={groups[verdict].length > 0 ? verdict : undefined}>
              <a href={groups[verdict].length > 0 ? `#${verdict}` : undefined}>
                <b>{countItems(groups[verdict]).toLocaleString('en')}</b> {VERDICT_NAMES[verdict]}
              </a>
            </li>
          ))}
        </ul>
      )}
      <p className={styles.notice}>
        {NOT_A_DATABASE}{' '}
        {unread.length > 0 && <a href="#unread">Part of the list could not be read ({unread.length}).</a>}
      </p>
      {verdicts.map((verdict) => (
        <Group
          key={verdict}
          id={verdict}
          heading={VERDICT_NAMES[verdict]}
          note={NOTES[verdict]}
          rows={groups[verdict]}
        >
          {row}
        </Group>
      ))}
      <Group id="unread" heading="Could not be read" note="These were not checked." rows={unread}>
        {({ place, text, problem }) => (
          <>
            <strong>{place}</strong> <code>{text}</code> <p>{problem}</p>
          </>
        )}
      </Group>
    </section>
  );
}
