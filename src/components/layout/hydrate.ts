import { startTransition, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';

function hydrate(element: ReactNode, container: Element): void {
  startTransition(() => void hydrateRoot(container, element));
}

/** As a transition, hydration runs in short slices and the page answers input meanwhile. */
export function replaceHydrateFunction(): typeof hydrate | undefined {
  // Under `npm start` there is no markup to take over, and Gatsby's own renderer serves.
  return process.env.NODE_ENV === 'development' ? undefined : hydrate;
}
