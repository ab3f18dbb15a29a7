import type { ReactElement } from 'react';
import { NOT_LISTED, NOT_SCORED, type FlawRow, type Sort } from '../../advisory/listing';
import { formatDay } from '../../calendar/day';
import { SiteLink } from '../common/SiteLink';
import * as styles from './FlawTable.module.css';
import { SeverityBadge } from './SeverityBadge';

interface Props {
  entries: FlawRow[];
  sort: Sort;
  onSort: (sort: Sort) => void;
}

/** Each column with the order of its first click: names from A, and the worst or newest first. */
const COLUMNS: (Sort & { label: string })[] = [
  { label: 'Vulnerability', by: 'cve', descending: false },
  { label: 'Vendor', by: 'vendor', descending: false },
  { label: 'Severity', by: 'score', descending: true },
  { label: 'Known exploited', by: 'kevAdded', descending: true },
  { label: 'Published', by: 'date', descending: true },
];

export function FlawTable({ entries, sort, onSort }: Props): ReactElement {
  const direction = sort.descending ? 'descending' : 'ascending';
  return (
    <table className={styles.table} aria-labelledby="allFlaws">
      <thead>
        <tr>
          {COLUMNS.map(({ label, by, descending }) => (
            <th key={by} scope="col" aria-sort={by === sort.by ? direction : undefined}>
              <button
                type="button"
                onClick={() => onSort({ by, descending: by === sort.by ? !sort.descending : descending })}
              >
                {label}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ cve, title, route, vendor, rating, kevAdded, date }) => (
          <tr key={route + cve}>
            <th scope="row">
              <SiteLink href={route}>{cve}</SiteLink> {title}
            </th>
            <td data-label="Vendor">{vendor}</td>
            <td data-label="Severity">
              {rating ? (
                <>
                  <SeverityBadge severity={rating.severity} score={rating.score} />{' '}
                  <small>CVSS {rating.version}</small>
                </>
              ) : (
                NOT_SCORED
              )}
            </td>
            <td data-label="Known exploited">
              {kevAdded ? (
                <>
                  <strong>Yes</strong> <small>{formatDay(kevAdded)}</small>
                </>
              ) : (
                NOT_LISTED
              )}
            </td>
            <td data-label="Published">{formatDay(date)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
