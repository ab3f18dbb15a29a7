import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { pagerItems } from '../../blog/listing';
import * as styles from './Pager.module.css';

export interface PagerControl {
  page: number;
  children: ReactNode;
  'aria-label': string;
  'aria-current'?: 'page';
}

interface Props {
  label: string;
  page: number;
  count: number;
  /** Draws the link or button that leads to a page. */
  control(props: PagerControl): ReactElement;
}

export function Pager({ label, page, count, control }: Props): ReactElement {
  const nav = useRef<HTMLElement>(null);
  const isPressed = useRef(false);
  // An arrow that has reached the end is no longer a control, and would take the focus away with it.
  useLayoutEffect(() => {
    if (isPressed.current && document.activeElement === document.body)
      nav.current?.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
    isPressed.current = false;
  }, [page]);

  const step = (to: number, arrow: string, name: string): ReactElement =>
    to < 1 || to > count ? (
      <span aria-hidden>{arrow}</span>
    ) : (
      control({ page: to, children: arrow, 'aria-label': name })
    );
  return (
    <nav ref={nav} aria-label={label} onClickCapture={() => (isPressed.current = true)}>
      <ul className={styles.pager}>
        <li>{step(page - 1, '←', 'Previous page')}</li>
        {pagerItems(page, count).map((item, index) => (
          <li key={item ?? `gap${index}`}>
            {item === null ? (
              <span>...</span>
            ) : (
              control({
                page: item,
                children: item,
                'aria-label': `Page ${item}`,
                'aria-current': item === page ? 'page' : undefined,
              })
            )}
          </li>
        ))}
        <li>{step(page + 1, '→', 'Next page')}</li>
      </ul>
    </nav>
  );
}
