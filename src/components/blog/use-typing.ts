import { useEffect, useState } from 'react';

/** Longer than the gap between two keys on a phone. */
const PAUSE_MS = 500;

/** Whether the visitor is in the middle of typing, and a function to call for each key. */
export function useTyping(): [boolean, () => void] {
  const [keys, setKeys] = useState(0);
  useEffect(() => {
    if (keys === 0) return;
    const timer = setTimeout(() => setKeys(0), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [keys]);
  return [keys > 0, () => setKeys(keys + 1)];
}
