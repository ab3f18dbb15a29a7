/** Dispatched, bubbling, from an element that must be shown. A paged table answers by turning to its row. */
export const REVEAL_EVENT = 'reveal';

/** Opens whatever hides the element. */
export function reveal(element: Element): void {
  for (let box = element.closest('details'); box; box = box.parentElement?.closest('details') ?? null)
    box.open = true;
  element.dispatchEvent(new Event(REVEAL_EVENT, { bubbles: true }));
}
