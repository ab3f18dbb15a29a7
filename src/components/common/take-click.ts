import type { MouseEvent } from 'react';

/**
 * Stops the browser from following a clicked link, and tells whether the caller should act in its place. A click with
 * a key held asks for a new tab, a window or a download, and is left to the browser.
 */
export function takeClick(event: MouseEvent): boolean {
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.defaultPrevented)
    return false;
  event.preventDefault();
  return true;
}
