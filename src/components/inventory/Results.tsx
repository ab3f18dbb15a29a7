import type { ReactElement, ReactNode, Ref } from 'react';
import type { Unread } from '../../inventory/inventory';
import { NOT_A_DATABASE, SECTIONS, type Section } from '../../inventory/results';
import { buttonClass } from '../common/Button';
import { Columns } from './Columns';
import { Group } from './Group';
import type { Row } from './report';
import type { Question } from './respond';
import { ResultRow } from './ResultRow';
import * as styles from './Results.module.css';
import type { Shown } from './use-check';

interface Props {
  shown: Shown;
  isBusy: boolean;
  headingRef: Ref<HTMLHeadingElement>;
  /** Checks the same list again, with something changed. */
  onChange: (change: Partial<Question>) => void;
  /** Notices, which stand under the heading. */
  children: ReactNode;
}

const NOTES: Record<Section, string> = {
  affected: 'Known exploitation comes first, and then the highest score.',
  unknown:
    'An advisory names these, but does not settle their version. Treat them as affected until you know.',
  'near-miss': 'These were not checked. Choose the product to check one.',
  'not-affected': 'Only for the flaws listed here. These versions may have others.',
  withdrawn: 'The only advisories that name these were withdrawn.',
  'not-covered': 'This is not a pass. We have not assessed these, so check them with their vendors.',
};
const sections = Object.keys(SECTIONS) as Section[];
const ALWAYS_COUNTED: Section[] = ['affected', 'unknown', 'not-affected', 'not-covered'];

function unreadLine(json: string): ReactElement {
  const { place, text, problem, product } = JSON.parse(json) as Unread;
  return (
    <>
      <div className={styles.item}>
        <strong>{place}</strong> {product && <small>It names {product}</small>} {text && <code>{text}</code>}
      </div>
      <p>{problem}</p>
    </>
  );
}

export function Results({ shown, isBusy, headingRef, onChange, children }: Props): ReactElement {
  const { source, report, confirmed, roles = {} } = shown;
  const { summary, missed, unread, columns, news } = report;
  return (
    <section className={styles.results} aria-labelledby="results" aria-busy={isBusy}>
      <header>
        <div>
          <h2 id="results" ref={headingRef} tabIndex={-1}>
            {summary}
          </h2>
          <p>
            {'name' in source ? source.name : source.isExample ? 'An example' : 'Your list'}, checked on{' '}
            {new Date().toLocaleDateString('en-IN', { dateStyle: 'long' })}.{' '}
            {news !== undefined && (
              <strong>{news > 0 ? `${news} new` : 'Nothing new'} since your last visit.</strong>
            )}
          </p>
        </div>
        <div className={`screen-only ${styles.actions}`}>
          <button
            type="button"
            className={buttonClass}
            data-look="outline"
            onClick={() => onChange({ wantsCsv: true })}
          >
            Download CSV
          </button>
          <button type="button" className={buttonClass} data-look="outline" onClick={() => window.print()}>
            Print
          </button>
        </div>
      </header>
      {children}
      <Group
        id="missed"
        heading="Not understood"
        note="These lines name a product that we cover, and were not checked. Correct them, and check again."
        rows={missed}
      >
        {unreadLine}
      </Group>
      <ul className={styles.counts}>
        {sections.map((section) => {
          const found = report.sections[section];
          return (
            (found || ALWAYS_COUNTED.includes(section)) && (
              <li key={section} data-group={found && section}>
                <a href={found && `#${section}`}>
                  <b>{(found?.items ?? 0).toLocaleString('en')}</b> {SECTIONS[section]}
                </a>
              </li>
            )
          );
        })}
      </ul>
      {columns && <Columns columns={columns} chosen={roles} onChoose={(roles) => onChange({ roles })} />}
      <p className={styles.notice}>
        {NOT_A_DATABASE}{' '}
        {unread.length > 0 && <a href="#unread">Part of the list could not be read ({unread.length}).</a>}
      </p>
      {sections.map((section) => (
        <Group
          key={section}
          id={section}
          heading={SECTIONS[section]}
          note={NOTES[section]}
          rows={report.sections[section]?.rows ?? []}
          total={report.sections[section]?.total}
          isFolded={section === 'not-covered'}
        >
          {(json) => (
            <ResultRow
              row={JSON.parse(json) as Row}
              confirmed={confirmed}
              onConfirm={(confirmed) => onChange({ confirmed })}
            />
          )}
        </Group>
      ))}
      <Group
        id="unread"
        heading="Could not be read"
        note="These were not checked. They name no product that we cover."
        rows={unread}
      >
        {unreadLine}
      </Group>
    </section>
  );
}
