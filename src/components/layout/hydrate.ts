import { startTransition, type ReactNode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';

function hydrate(element: ReactNode, container: Element): void {
  // Under `npm start` there is no markup to take over.
  if (process.env.NODE_ENV === 'development') createRoot(container).render(element);
  else startTransition(() => void hydrateRoot(container, element));
}

/** As a transition, hydration runs in short slices and the page answers input meanwhile. */
export function replaceHydrateFunction(): typeof hydrate {
  return hydrate;
}
