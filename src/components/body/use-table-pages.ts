import { useEffect, useLayoutEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { REVEAL_EVENT } from '../place/reveal';
import { useKept } from '../place/use-kept';

export const PAGE_SIZES = [10, 15, 20, 25, 30] as const;

export interface Paging {
  page: number;
  size: number;
}

interface TablePages extends Paging {
  /** False for a short table, and until the script that can turn its pages has run. All rows then show. */
  isPaged: boolean;
  isShown(row: number): boolean;
  setPaging(paging: Paging): void;
}

export function useTablePages(table: RefObject<HTMLTableElement>, rowCount: number): TablePages {
  // Its place among the page's tables is the only name that a table has.
  const [position, setPosition] = useState<number>();
  useLayoutEffect(() => {
    setPosition(Array.from(document.querySelectorAll('table')).findIndex((each) => each === table.current));
  }, [table]);
  const [paging, setPaging] = useKept<Paging>(`table ${position}`, { page: 1, size: PAGE_SIZES[0] });
  const { size } = paging;

  useEffect(() => {
    const element = table.current;
    const turnToRow = ({ target }: Event): void => {
      const index = Array.from(element?.tBodies[0]?.rows ?? []).findIndex((row) =>
        row.contains(target as Node),
      );
      if (index !== -1) flushSync(() => setPaging({ size, page: Math.floor(index / size) + 1 }));
    };
    element?.addEventListener(REVEAL_EVENT, turnToRow);
    return () => element?.removeEventListener(REVEAL_EVENT, turnToRow);
  }, [table, size, setPaging]);

  const isPaged = position !== undefined && rowCount > PAGE_SIZES[0];
  // The table may have lost rows since the visitor's page was kept.
  const page = Math.min(paging.page, Math.ceil(rowCount / size));
  return {
    page,
    size,
    isPaged,
    isShown: (row) => !isPaged || Math.floor(row / size) + 1 === page,
    setPaging,
  };
}
