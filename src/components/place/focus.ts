import { currentPlace } from './places';

function linksTo(href: string): HTMLAnchorElement[] {
  return Array.from(document.querySelectorAll('a')).filter((link) => link.getAttribute('href') === href);
}

/** Enter on a link is a click too. */
export function noteLink({ target }: Event): void {
  const place = currentPlace();
  const link = (target as Element).closest?.('a');
  const href = link?.getAttribute('href');
  if (place) place.link = link && href ? { href, index: linksTo(href).indexOf(link) } : undefined;
}

/** After Back, Tab goes on from the link that was followed. */
export function focusNotedLink(): void {
  const link = currentPlace()?.link;
  if (link) linksTo(link.href)[link.index]?.focus({ preventScroll: true });
}
