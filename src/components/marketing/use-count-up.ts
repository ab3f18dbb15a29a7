import { useEffect, useRef, useState, type RefObject } from 'react';
import { prefersStillness } from '../common/motion';

const DURATION_MS = 2000;

/** Counts from 0 to `end` once the element is in view. The number is null before and after. */
export function useCountUp<Target extends Element>(end: number): [RefObject<Target>, number | null] {
  const element = useRef<Target>(null);
  const [running, setRunning] = useState<number | null>(null);

  useEffect(() => {
    if (!element.current || prefersStillness()) return;
    let frame = 0;
    let start: number | undefined;
    const tick = (now: number): void => {
      const progress = (now - (start ??= now)) / DURATION_MS;
      setRunning(progress < 1 ? Math.floor(end * (1 - (1 - progress) ** 2)) : null);
      if (progress < 1) frame = requestAnimationFrame(tick);
    };
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      frame = requestAnimationFrame(tick);
    });
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [end]);

  return [element, running];
}
