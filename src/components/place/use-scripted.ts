import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => {};

/** False in the HTML and true once scripts run. Hide nothing, and offer no button that needs a script, before then. */
export function useScripted(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
