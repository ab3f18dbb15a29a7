import { navigate } from 'gatsby';
import { setLoading } from '../layout/loading';

declare global {
  interface Window {
    /** Gatsby's loader of pages. `loadPageSync` gives only a page that is already here. */
    ___loader: {
      loadPage(path: string): Promise<{ status?: 'error'; json?: { data?: unknown } } | undefined>;
      loadPageSync(path: string): unknown;
    };
  }
}

/** The page that the spinner stands for. */
let awaited: URL | undefined;

function isLoaded({ pathname, search }: URL): boolean {
  return Boolean(window.___loader.loadPageSync(pathname + search));
}

/** The router cannot abandon a page that it is loading, so it hears of one only when it is here and still wanted. */
async function load(url: URL, show: () => void): Promise<void> {
  awaited = url;
  setLoading(true);
  const page = await window.___loader.loadPage(url.pathname + url.search);
  if (awaited !== url) return;
  awaited = undefined;
  if (page && page.status !== 'error') show();
  else if (url.href === location.href) location.reload();
  else location.replace(url);
}

/** Goes to a page of this site, as a link does. */
export function follow(href: string): void {
  const url = new URL(href, location.href);
  const show = (replace: boolean): void => void navigate(url.href.slice(url.origin.length), { replace });
  const hasSpinnerEntry = Boolean(awaited);
  awaited = undefined;
  if (isLoaded(url)) return show(hasSpinnerEntry || url.href === location.href);
  // The spinner gets an entry of its own, so that Back returns to this page. The new page then takes that entry.
  if (!hasSpinnerEntry) history.pushState(history.state, '');
  void load(url, () => show(true));
}

/** Back or Forward abandons whatever was loading, and may itself lead to a page that is not here yet. */
export function followHistory(event: PopStateEvent, isSamePage: boolean): void {
  const url = new URL(location.href);
  awaited = undefined;
  setLoading(false);
  if (isSamePage || isLoaded(url)) return;
  event.stopImmediatePropagation();
  void load(url, () => dispatchEvent(new PopStateEvent('popstate', { state: history.state })));
}
