/** In the browser, these take the place of parts of Gatsby that the site does not use. See `dropUnusedScripts`. */
import type { ReactNode } from 'react';

/** The head comes from react-helmet, so a template's `Head` export would do nothing. */
export function headHandlerForBrowser(): void {}

/** `components/place` keeps the scroll position. */
export const ScrollContext = ({ children }: { children: ReactNode }): ReactNode => children;
export const useScrollRestoration = undefined;
