import { cloneElement, useMemo, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { BodyElement } from '../../pipeline/markdown/tree';
import { isTag, type BodyProps } from './render';
import { measureColumns, type Columns } from './table-columns';
import * as styles from './Table.module.css';
import { TableControls } from './TableControls';
import { useTablePages, type Paging } from './use-table-pages';

type Part = ReactElement<{ children?: ReactElement[] }>;

/** Gives each cell its column's heading, for the stylesheet to show when the rows are stacked. */
function withLabels(
  drawn: ReactNode[],
  { children = [] }: BodyElement,
  labels: Columns['labels'],
): ReactNode[] {
  return children.map((node, index) => {
    const part = drawn[index] as Part;
    if (labels.get(node)) return cloneElement(part as ReactElement, { 'data-label': labels.get(node) });
    if (!isTag(node, 'tbody', 'tfoot', 'tr')) return part;
    return cloneElement(part, {}, withLabels(part.props.children ?? [], node as BodyElement, labels));
  });
}

/**
 * A striped table, whose rows stack where its columns would not fit. Past ten rows it is paged; rows off the page are
 * only hidden, so they print and are searched.
 */
export function Table({ node, children }: BodyProps): ReactElement {
  const table = useRef<HTMLTableElement>(null);
  const { labels, width, hasShortValues } = useMemo(() => measureColumns(node), [node]);
  const parts = withLabels(children, node, labels);
  const bodyIndex = node.children?.findIndex((child) => isTag(child, 'tbody')) ?? -1;
  const body = parts[bodyIndex] as Part | undefined;
  const rows = body?.props.children ?? [];

  const { page, size, isPaged, isShown, setPaging } = useTablePages(table, rows.length);
  const hideOthers = (row: ReactElement, index: number): ReactElement =>
    isShown(index) ? row : cloneElement(row, { className: styles.offPage });
  if (body) parts[bodyIndex] = cloneElement(body, {}, rows.map(hideOthers));

  const turn = (next: Paging): void => {
    flushSync(() => setPaging(next));
    const headerHeight = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    if (table.current && table.current.getBoundingClientRect().top < headerHeight)
      table.current.scrollIntoView();
  };

  return (
    <div className={styles.frame} style={{ '--columns-width': Math.ceil(width) } as CSSProperties}>
      <div
        className={styles.scroller}
        tabIndex={0}
        role="group"
        aria-label="Table"
        data-short-values={hasShortValues || undefined}
      >
        <table ref={table} {...node.props}>
          {parts}
        </table>
      </div>
      {isPaged && <TableControls page={page} size={size} total={rows.length} onChange={turn} />}
    </div>
  );
}
