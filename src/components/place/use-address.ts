import { useCallback, useLayoutEffect, useState } from 'react';
import { continuedPlace, currentPlace, enterPlace, watchPlace } from './places';

type Write = (address: string, entry: 'push' | 'replace') => void;

/**
 * The address, for state that a link should carry, such as filters. It is null until scripts run. Changes go straight
 * to the history, because Gatsby's router would load a page and move the focus on each keystroke.
 */
export function useAddress(): [URL | null, Write] {
  const [address, setAddress] = useState<URL | null>(null);
  useLayoutEffect(() => watchPlace(() => setAddress(new URL(location.href))), []);

  const write = useCallback<Write>((next, entry) => {
    setAddress(new URL(next, location.href));
    try {
      if (entry === 'replace') return history.replaceState(history.state, '', next);
      history.pushState(null, '', next);
      if (currentPlace()) enterPlace({ ...continuedPlace(), scroll: scrollY });
    } catch {
      // Safari refuses a burst of history changes. The page is still right, and the next change is recorded.
    }
  }, []);
  return [address, write];
}
