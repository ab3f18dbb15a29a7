import { useEffect, useRef, useState } from 'react';
import { SEARCH_INDEX_PATH, type Card } from '../../blog/listing';

/** Kept between visits to the list, so that Back from an article shows the same results at once. */
let loaded: Card[] | null = null;

/** Every card, fetched once `isWanted`. After a failure it tries again whenever `attempt` changes. */
export function useIndex(isWanted: boolean, attempt: unknown): { index: Card[] | null; hasFailed: boolean } {
  const [index, setIndex] = useState(loaded);
  const [failure, setFailure] = useState<{ attempt: unknown } | null>(null);
  const shouldLoad = isWanted && !index && failure?.attempt !== attempt;
  const request = useRef<Promise<Card[]> | null>(null);

  useEffect(() => {
    if (!shouldLoad) return;
    request.current ??= fetch(SEARCH_INDEX_PATH).then((response) => response.json() as Promise<Card[]>);
    request.current.then(
      (cards) => setIndex((loaded = cards)),
      () => {
        request.current = null;
        setFailure({ attempt });
      },
    );
  }, [shouldLoad, attempt]);

  return { index, hasFailed: !index && failure !== null };
}
