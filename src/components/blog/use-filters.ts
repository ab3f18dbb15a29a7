import { useEffect, useState } from 'react';
import { fromAddress, toAddress, type Filters } from '../../blog/listing';

type Change = (filters: Filters, entry: 'push' | 'replace') => void;

/**
 * The filters, kept in the address. They are written straight to the history, because Gatsby's router would
 * load a page and move the focus on each keystroke. `visit` changes whenever that router navigates.
 */
export function useFilters(page: number, visit: unknown): [Filters, Change] {
  const [filters, setFilters] = useState<Filters>({ query: '', category: '', page });

  useEffect(() => {
    const read = (): void => setFilters(fromAddress(location));
    read();
    addEventListener('popstate', read);
    return () => removeEventListener('popstate', read);
  }, [visit]);

  const change: Change = (next, entry) => {
    setFilters(next);
    try {
      // The state holds the key under which the router saves the reader's place.
      history[`${entry}State`](history.state, '', toAddress(next));
    } catch {
      // Safari refuses a burst of history changes. The list is still right, and the next change is recorded.
    }
  };
  return [filters, change];
}
