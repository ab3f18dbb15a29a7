import { currentPlace } from './places';
import { reveal } from './reveal';

const VISITOR_ACTS = ['pointerdown', 'click', 'keydown', 'wheel', 'input'];

let hold: AbortController | undefined;

export function noteScroll(): void {
  const place = currentPlace();
  if (place && !hold) place.scroll = scrollY;
}

export function releaseScroll(): void {
  hold?.abort();
  hold = undefined;
}

/** Scrolls, and does so again whenever late content changes the page's height, until the visitor does anything. */
export function holdScroll(scroll: () => void): void {
  releaseScroll();
  const { signal } = (hold = new AbortController());
  let held = { top: 0, height: 0 };
  const apply = (): void => {
    scroll();
    held = { top: scrollY, height: document.body.offsetHeight };
  };
  const isMovedByVisitor = (): boolean => scrollY !== held.top && document.body.offsetHeight === held.height;
  const release = (): void => {
    releaseScroll();
    noteScroll();
  };
  apply();
  const observer = new ResizeObserver(() => (isMovedByVisitor() ? release() : apply()));
  observer.observe(document.body);
  signal.onabort = (): void => observer.disconnect();
  addEventListener('scroll', () => isMovedByVisitor() && release(), { signal });
  for (const type of VISITOR_ACTS) addEventListener(type, release, { signal, capture: true, passive: true });
}

/** The element that the address's hash names. */
export function findAnchor(): HTMLElement | null {
  return document.getElementById(decodeURI(location.hash.slice(1)));
}

export function holdAnchor(anchor: HTMLElement): void {
  reveal(anchor);
  holdScroll(() => anchor.scrollIntoView());
}
