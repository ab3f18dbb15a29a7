import { useEffect, type MouseEvent, type ReactElement } from 'react';
import { SEARCH_ROUTE } from '../../search/address';
import { takeClick } from '../common/take-click';
import { useDisclosure } from '../layout/use-disclosure';
import * as styles from './HeaderSearch.module.css';
import { SearchForm } from './SearchForm';

/** A link to the search. With scripts it opens a box in place, as the `/` key does. */
export function HeaderSearch(): ReactElement {
  const { isOpen, setOpen, region, button } = useDisclosure<HTMLDivElement, HTMLAnchorElement>();

  useEffect(() => {
    const openOnSlash = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).matches?.('input, textarea, select, :read-write');
      if (event.key !== '/' || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      const box = document.querySelector<HTMLInputElement>('#siteSearch, #headerSearch');
      box?.focus();
      box?.select();
      if (!box) setOpen(true);
    };
    addEventListener('keydown', openOnSlash);
    return () => removeEventListener('keydown', openOnSlash);
  }, [setOpen]);

  const toggle = (event: MouseEvent): void => {
    if (!takeClick(event)) return;
    const pageBox = document.getElementById('siteSearch');
    if (pageBox) pageBox.focus();
    else setOpen(!isOpen);
  };

  return (
    <div ref={region} className={`screen-only ${styles.search}`}>
      <a
        ref={button}
        href={SEARCH_ROUTE}
        aria-label="Search"
        aria-keyshortcuts="/"
        aria-expanded={isOpen}
        onClick={toggle}
      >
        <svg
          width="20"
          height="20"
          viewBox="0 0 24 24"
          fill="none"
          stroke="currentColor"
          strokeWidth="2"
          aria-hidden
        >
          <circle cx="11" cy="11" r="8" />
          <path d="m21 21-4.3-4.3" strokeLinecap="round" />
        </svg>
      </a>
      {isOpen && (
        <div className={styles.panel}>
          <SearchForm id="headerSearch" autoFocus onLeave={() => setOpen(false)} />
        </div>
      )}
    </div>
  );
}
