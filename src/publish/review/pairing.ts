import { SITE_WIDE, type ListedPage, type Manifest } from './format';
import type { BuiltPage, Snapshot } from './snapshot';

export type Status = 'changed' | 'moved' | 'added' | 'removed';

/** A page that differs, in its published and its previewed version. One of them may be missing. */
export interface Pair {
  status: Status;
  route: string;
  title: string;
  before?: ListedPage;
  after?: BuiltPage;
  /** Where a removed page's address will lead. */
  redirect?: string;
}

export interface LostAddress {
  route: string;
  /** Null for a redirect or a file. */
  title: string | null;
}

/** Pages whose own file was edited come first, so that a change to a template cannot bury them. */
function rank({ before, after }: Pair): number {
  if (!before || !after) return after ? 1 : 2;
  if (after.route === SITE_WIDE) return 3;
  return before.source === after.source ? 4 : 0;
}

export function pairPages(published: Manifest, { pages, hidden, redirects }: Snapshot): Pair[] {
  const known = new Map(published.pages.map((page) => [page.route, page]));
  const routes = new Set(pages.map(({ route }) => route));
  const gone = [...known.values()].filter(({ route }) => !routes.has(route));
  const movedTo = new Map(gone.map((page) => [redirects.get(page.route), page]));
  // A scheduled article goes live with no further pull request, so this is its only review.
  const scheduled = hidden.filter(({ reason, route }) => reason === 'scheduled' && !known.has(route));

  const present = [...pages, ...scheduled].flatMap((after): Pair[] => {
    const { route, title } = after;
    const before = known.get(route) ?? movedTo.get(route);
    const status = !before ? 'added' : before.route === route ? 'changed' : 'moved';
    const isSame = status === 'changed' && before?.digest === after.digest && before.source === after.source;
    return isSame ? [] : [{ status, route, title, before, after }];
  });
  const paired = new Set(present.map(({ before }) => before));
  const removed = gone
    .filter((before) => !paired.has(before))
    .map((before): Pair => {
      const { route, title } = before;
      return { status: 'removed', route, title, before, redirect: redirects.get(route) };
    });
  return [...present, ...removed].sort((a, b) => rank(a) - rank(b));
}

/** What answers on the published site and would not after a merge. */
export function lostAddresses(published: Manifest, { pages, redirects, files }: Snapshot): LostAddress[] {
  const kept = new Set([...pages.map(({ route }) => route), ...redirects.keys(), ...files]);
  return [...published.pages, ...published.addresses.map((route) => ({ route, title: null }))]
    .filter(({ route }) => !kept.has(route))
    .map(({ route, title }) => ({ route, title }));
}
