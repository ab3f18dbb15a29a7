import { useEffect, useState } from 'react';
import { SEARCH_FOLDER } from '../../search/address';
import { find, RANKING, type Found, type Pagefind } from '../../search/find';

let opened: Promise<Pagefind> | undefined;
let failures = 0;

async function openIndex(): Promise<Pagefind> {
  // A browser remembers a module that failed to load, so a retry needs another address.
  const script = `${SEARCH_FOLDER}pagefind.js${failures ? `?retry=${failures}` : ''}`;
  const pagefind = (await import(/* webpackIgnore: true */ script)) as Pagefind;
  await pagefind.options({ basePath: SEARCH_FOLDER, ranking: RANKING });
  return pagefind;
}

/** `found` is null when the search failed. */
export interface Outcome {
  query: string;
  found: Found | null;
}

/** The latest outcome, which may be of an earlier query. Nothing is loaded before the first one. */
export function useSearch(query: string, wanted: number, attempt: number): Outcome | null {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    if (query === '') return;
    let isCurrent = true;
    const search = async (): Promise<void> => {
      let found: Found | null = null;
      try {
        found = await find(await (opened ??= openIndex()), query, wanted);
      } catch {
        opened = undefined;
        failures++;
      }
      if (isCurrent) setOutcome({ query, found });
    };
    // Keys that are already waiting come before a timer, so they start one search together.
    const timer = setTimeout(() => void search());
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [query, wanted, attempt]);
  return query === '' ? null : outcome;
}
