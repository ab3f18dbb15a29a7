import { cloneElement, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Pager } from '../common/Pager';
import { REVEAL_EVENT } from '../place/reveal';
import { isTag, type BodyProps } from './render';
import * as styles from './Table.module.css';

const PAGE_SIZES = [10, 15, 20, 25, 30] as const;

type Part = ReactElement<{ children: ReactElement[] }>;

/** A striped table. Past ten rows it is paged; rows off the page are only hidden, so they print and are searched. */
export function Table({ node, children }: BodyProps): ReactElement {
  const [size, setSize] = useState<number>(PAGE_SIZES[0]);
  const [page, setPage] = useState(1);
  const table = useRef<HTMLTableElement>(null);
  const bodyIndex = node.children?.findIndex((child) => isTag(child, 'tbody')) ?? -1;
  const body = children[bodyIndex] as Part | undefined;
  const rows = body?.props.children ?? [];
  const isPaged = rows.length > PAGE_SIZES[0];

  useEffect(() => {
    const element = table.current;
    const reveal = ({ target }: Event): void => {
      const index = Array.from(element?.tBodies[0]?.rows ?? []).findIndex((row) =>
        row.contains(target as Node),
      );
      if (index !== -1) flushSync(() => setPage(Math.floor(index / size) + 1));
    };
    element?.addEventListener(REVEAL_EVENT, reveal);
    return () => element?.removeEventListener(REVEAL_EVENT, reveal);
  }, [size]);

  const first = (page - 1) * size;
  const last = Math.min(first + size, rows.length);
  const shown = rows.map((row, index) =>
    index >= first && index < last ? row : cloneElement(row, { className: styles.offPage }),
  );
  const parts: ReactNode[] = children.map((part) =>
    body && part === body ? cloneElement(body, {}, shown) : part,
  );

  return (
    <div className={styles.frame}>
      <div className={styles.scroller} tabIndex={0} role="group" aria-label="Table">
        <table ref={table} {...node.props}>
          {parts}
        </table>
      </div>
      {isPaged && (
        <div className={`needs-script ${styles.controls}`}>
          <label>
            Rows per page{' '}
            <select
              value={size}
              onChange={({ target }) => {
                setSize(Number(target.value));
                setPage(1);
              }}
            >
              {PAGE_SIZES.map((option) => (
                <option key={option}>{option}</option>
              ))}
            </select>
          </label>
          <span aria-live="polite">{`${first + 1}–${last} of ${rows.length}`}</span>
          <Pager
            label={`Pages of a table of ${rows.length} rows`}
            page={page}
            count={Math.ceil(rows.length / size)}
            control={({ page: to, ...rest }) => (
              <button type="button" onClick={() => setPage(to)} {...rest} />
            )}
          />
        </div>
      )}
    </div>
  );
}
