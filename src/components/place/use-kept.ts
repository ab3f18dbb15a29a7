import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { currentPlace, watchPlace } from './places';

/**
 * State that Back and Forward bring back. `name` must be unique on its page. In `session`, the value must be JSON
 * and also survives a reload; in `memory` it can be anything and is never written down.
 */
export function useKept<Value>(
  name: string,
  initial: Value,
  where: 'session' | 'memory' = 'session',
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(initial);
  const fallback = useRef(initial);
  // Held here, so that a result that comes after the visitor has left goes to the page that asked for it.
  const kept = useRef<Record<string, unknown>>({});

  useLayoutEffect(
    () =>
      watchPlace(() => {
        kept.current = currentPlace()?.[where] ?? {};
        setValue(name in kept.current ? (kept.current[name] as Value) : fallback.current);
      }),
    [name, where],
  );

  const keep = useCallback(
    (next: Value): void => {
      kept.current[name] = next;
      setValue(next);
    },
    [name],
  );
  return [value, keep];
}
