export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function scrollBehaviour(): ScrollBehavior {
  return prefersStillness() ? 'auto' : 'smooth';
}
