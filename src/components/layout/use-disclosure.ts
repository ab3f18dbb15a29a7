import { useEffect, useRef, useState, type RefObject } from 'react';

interface Disclosure<Region, Opener> {
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
  /** Holds the button and what it opens. */
  region: RefObject<Region>;
  button: RefObject<Opener>;
}

/** A menu that closes on Escape, when a link is followed, and when a click or the focus lands outside it. */
export function useDisclosure<
  Region extends HTMLElement,
  Opener extends HTMLElement = HTMLButtonElement,
>(): Disclosure<Region, Opener> {
  const [isOpen, setOpen] = useState(false);
  const region = useRef<Region>(null);
  const button = useRef<Opener>(null);

  // A button pressed before the scripts came still has the focus.
  useEffect(() => setOpen(document.activeElement === button.current), []);

  useEffect(() => {
    if (!isOpen) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const closeIfLeaving = ({ target, type }: Event): void => {
      const element = target as Element;
      // A press moves the focus too. Closing then would move the pressed link away before its click.
      if (type === 'focusin' && !element.matches(':focus-visible')) return;
      const followsLink = type === 'click' && element.closest('a:not([aria-expanded])');
      if (!region.current?.contains(element) || followsLink) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      if (region.current?.contains(document.activeElement)) button.current?.focus();
      setOpen(false);
    };
    document.addEventListener('click', closeIfLeaving, { signal });
    document.addEventListener('focusin', closeIfLeaving, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    addEventListener('popstate', () => setOpen(false), { signal });
    return () => listeners.abort();
  }, [isOpen]);

  return { isOpen, setOpen, region, button };
}
