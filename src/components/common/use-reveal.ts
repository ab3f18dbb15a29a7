import { useEffect, useRef, type RefObject } from 'react';

const DELAYS_MS = [200, 400, 600];

/**
 * Animates a grid's items in as they scroll into view. Nothing is hidden beforehand, so the first screen,
 * print and a page without scripts show everything. `content` changes when the items do.
 */
export function useReveal<Grid extends HTMLElement>(content?: unknown): RefObject<Grid> {
  const grid = useRef<Grid>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        entries
          .filter((entry) => entry.isIntersecting)
          .forEach(({ target }, index) => {
            observer.unobserve(target);
            (target as HTMLElement).style.setProperty('--delay', `${DELAYS_MS[Math.min(index, 2)]}ms`);
            target.setAttribute('data-revealed', '');
          });
      },
      { rootMargin: '0px 0px 80px' },
    );
    for (const item of Array.from(grid.current?.children ?? [])) {
      if (item.getBoundingClientRect().top > innerHeight) observer.observe(item);
    }
    return () => observer.disconnect();
  }, [content]);
  return grid;
}
