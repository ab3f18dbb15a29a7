import type { ReactElement } from 'react';
import { Pager } from '../common/Pager';
import * as styles from './Table.module.css';
import { PAGE_SIZES, type Paging } from './use-table-pages';

interface Props extends Paging {
  total: number;
  onChange(paging: Paging): void;
}

export function TableControls({ page, size, total, onChange }: Props): ReactElement {
  return (
    <div className={`needs-script ${styles.controls}`}>
      <label>
        Rows per page{' '}
        <select value={size} onChange={({ target }) => onChange({ page: 1, size: Number(target.value) })}>
          {PAGE_SIZES.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      </label>
      <span aria-live="polite">{`${(page - 1) * size + 1}–${Math.min(page * size, total)} of ${total}`}</span>
      <Pager
        label={`Pages of a table of ${total} rows`}
        page={page}
        count={Math.ceil(total / size)}
        control={({ page: to, ...rest }) => (
          <button type="button" onClick={() => onChange({ page: to, size })} {...rest} />
        )}
      />
    </div>
  );
}
