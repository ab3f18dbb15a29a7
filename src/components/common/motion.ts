export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function scrollBehaviour(): ScrollBehavior {
  return prefersStillness() ? 'auto' : 'smooth';
}

export function glideToTop(): void {
  // The router moves the focus after a navigation, which would stop a glide that had already begun.
  requestAnimationFrame(() => scrollTo({ top: 0, behavior: scrollBehaviour() }));
}
