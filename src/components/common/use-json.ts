import { useEffect, useRef, useState } from 'react';

/** Kept between visits to a page, so that Back shows the same results at once. */
const loaded = new Map<string, unknown>();

async function fetchJson(path: string): Promise<unknown> {
  const data: unknown = await (await fetch(path)).json();
  loaded.set(path, data);
  return data;
}

/** One of the site's JSON files, fetched once `isWanted`. After a failure it tries again whenever `attempt` changes. */
export function useJson<Data>(
  path: string,
  isWanted: boolean,
  attempt: unknown,
): { data: Data | null; hasFailed: boolean } {
  const [data, setData] = useState(loaded.get(path) ?? null);
  const [failure, setFailure] = useState<{ attempt: unknown } | null>(null);
  const shouldLoad = isWanted && !data && (!failure || failure.attempt !== attempt);
  const request = useRef<Promise<unknown> | null>(null);

  useEffect(() => {
    if (!shouldLoad) return;
    request.current ??= fetchJson(path);
    request.current.then(
      (json) => setData(json ?? null),
      () => {
        request.current = null;
        setFailure({ attempt });
      },
    );
  }, [path, shouldLoad, attempt]);

  return { data: data as Data | null, hasFailed: !data && failure !== null };
}
