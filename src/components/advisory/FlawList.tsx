import { useState, type ReactElement, type ReactNode } from 'react';
import {
  EXPLOITED,
  filterEntries,
  NOT_LISTED,
  NOT_SCORED,
  sortEntries,
  vendorsOf,
  type FlawRow,
  type Filters,
  type Sort,
} from '../../advisory/listing';
import { Field } from './Field';
import * as styles from './FlawList.module.css';
import { FlawTable } from './FlawTable';

const SEVERITIES = ['Critical', 'High', 'Medium', 'Low', 'None', NOT_SCORED];

interface Props {
  entries: FlawRow[];
  /** Stands above the list. */
  children?: ReactNode;
}

export function FlawList({ entries, children }: Props): ReactElement {
  const [filters, setFilters] = useState<Filters>({ severity: '', vendor: '', exploited: '' });
  const [sort, setSort] = useState<Sort>({ by: 'date', descending: true });
  const shown = sortEntries(filterEntries(entries, filters), sort);

  const filter = (key: keyof Filters, label: string, options: string[]): ReactElement => (
    <Field
      label={label}
      placeholder="All"
      options={options}
      value={filters[key]}
      onChange={(value) => setFilters({ ...filters, [key]: value })}
    />
  );

  return (
    <div data-derived className={`container ${styles.list}`}>
      {children}
      <section aria-labelledby="allFlaws">
        <div className={styles.head}>
          <div>
            <h2 id="allFlaws">Vulnerabilities</h2>
            <p role="status">{`Showing ${shown.length} of ${entries.length}`}</p>
          </div>
          <div className={`needs-script ${styles.filters}`}>
            {filter('severity', 'Severity', SEVERITIES)}
            {filter('vendor', 'Vendor', vendorsOf(entries))}
            {filter('exploited', 'Exploitation', [EXPLOITED, NOT_LISTED])}
          </div>
        </div>
        {shown.length > 0 ? (
          <FlawTable entries={shown} sort={sort} onSort={setSort} />
        ) : (
          <p className={styles.empty}>
            {entries.length > 0
              ? 'No vulnerability matches these filters.'
              : 'No advisories have been published yet.'}
          </p>
        )}
        <p className={styles.note}>
          “Known exploited” gives the day a flaw joined CISA’s catalogue. One that was not listed when we
          wrote about it may have been exploited since.
        </p>
      </section>
    </div>
  );
}
