import { useEffect, useRef, type RefObject } from 'react';

const DELAYS_MS = [200, 400, 600];

/**
 * Animates a grid's items in as they scroll into view. Nothing is hidden beforehand, so the first screen,
 * print and a page without scripts show everything. `count` is for a grid whose number of items changes.
 */
export function useReveal<Grid extends HTMLElement>(count?: number): RefObject<Grid> {
  const grid = useRef<Grid>(null);
  useEffect(() => {
    let isFirstReport = true;
    const observer = new IntersectionObserver(
      (entries) => {
        let revealed = 0;
        for (const { target, isIntersecting, boundingClientRect } of entries) {
          // The first report says where each item starts. Measuring them here would force a layout.
          const wasSeen = isFirstReport && boundingClientRect.top <= innerHeight;
          if (wasSeen || isIntersecting) observer.unobserve(target);
          if (wasSeen || !isIntersecting) continue;
          (target as HTMLElement).style.setProperty('--delay', `${DELAYS_MS[Math.min(revealed++, 2)]}ms`);
          target.setAttribute('data-revealed', '');
        }
        isFirstReport = false;
      },
      { rootMargin: '0px 0px 80px' },
    );
    for (const item of Array.from(grid.current?.children ?? [])) observer.observe(item);
    return () => observer.disconnect();
  }, [count]);
  return grid;
}
