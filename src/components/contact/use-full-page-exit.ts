import { useEffect } from 'react';

/** reCAPTCHA cannot be unloaded. Once it is on the page, the visitor leaves by a full page load, so it does not follow. */
export function useFullPageExit(active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const { pathname } = location;
    const hideFromRouter = (event: MouseEvent): void => {
      if (event.target instanceof Element && event.target.closest('a[href]')) event.stopPropagation();
    };
    const reloadIfGone = (): void => {
      if (location.pathname !== pathname) location.reload();
    };
    document.addEventListener('click', hideFromRouter, true);
    window.addEventListener('popstate', reloadIfGone);
    return (): void => {
      document.removeEventListener('click', hideFromRouter, true);
      window.removeEventListener('popstate', reloadIfGone);
    };
  }, [active]);
}
