import type { ReactElement } from 'react';
import { NOT_LISTED, NOT_SCORED, type FlawRow, type Sort } from '../../advisory/listing';
import { formatDay } from '../../calendar/day';
import { FoundByUs } from '../advisory/FoundByUs';
import { inShort } from '../../text/in-short';
import { SeverityBadge } from '../advisory/SeverityBadge';
import { SiteLink } from '../common/SiteLink';
import * as styles from './FlawTable.module.css';

interface Props {
  rows: FlawRow[];
  sort: Sort;
  /** The rows are about to be replaced. */
  isBusy: boolean;
  onSort: (sort: Sort) => void;
}

/** Each column with the order of its first click: names from A, and the worst or newest first. */
const COLUMNS: (Sort & { label: string })[] = [
  { label: 'Vulnerability', by: 'id', descending: false },
  { label: 'Vendor', by: 'vendor', descending: false },
  { label: 'Severity', by: 'severity', descending: true },
  { label: 'Known exploited', by: 'exploited', descending: true },
  { label: 'Published', by: 'date', descending: true },
];

function Row({
  ids,
  title,
  route,
  vendor,
  products,
  severity,
  rating,
  exploited,
  date,
  foundByUs,
}: FlawRow): ReactElement {
  return (
    <tr>
      <th scope="row">
        <SiteLink href={route}>{ids[0]}</SiteLink> {title} {foundByUs && <FoundByUs />}
      </th>
      <td data-label="Vendor">
        {vendor} <small>{inShort(products, 1)}</small>
      </td>
      <td data-label="Severity">
        {severity ? <SeverityBadge severity={severity} score={rating?.score} /> : NOT_SCORED}{' '}
        {rating && <small>CVSS {rating.version}</small>}
      </td>
      <td data-label="Known exploited">
        {exploited ? <strong>Yes</strong> : NOT_LISTED}{' '}
        {exploited?.day && <small>{formatDay(exploited.day)}</small>}
      </td>
      <td data-label="Published">{formatDay(date)}</td>
    </tr>
  );
}

export function FlawTable({ rows, sort, isBusy, onSort }: Props): ReactElement {
  const direction = sort.descending ? 'descending' : 'ascending';
  return (
    <table className={styles.table} aria-labelledby="allFlaws" aria-busy={isBusy}>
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
        {rows.map((row) => (
          <Row key={row.route + row.ids.join()} {...row} />
        ))}
      </tbody>
    </table>
  );
}
