import { useRef, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../common/Icon';
import { SiteLink } from '../common/SiteLink';
import * as styles from './ServicesMenu.module.css';
import { useSite } from './site';
import { useDisclosure } from './use-disclosure';

/** `children` is the link to the overview, which is all that a reader without scripts needs. */
export function ServicesMenu({ children }: { children: ReactNode }): ReactElement {
  const { services } = useSite();
  const { isOpen, setOpen, region, button } = useDisclosure<HTMLLIElement>();
  // A mouse opens the menu on its way to the button, so its first click must not close it again.
  const openedByHover = useRef(false);
  const hover = ({ pointerType, type, currentTarget }: PointerEvent): void => {
    const isInRow = getComputedStyle(currentTarget.parentElement ?? currentTarget).display === 'flex';
    if (pointerType !== 'mouse' || !isInRow) return;
    openedByHover.current = type === 'pointerenter';
    setOpen(openedByHover.current);
  };
  const toggle = (): void => {
    setOpen(openedByHover.current || !isOpen);
    openedByHover.current = false;
  };

  return (
    <li ref={region} className={styles.item} onPointerEnter={hover} onPointerLeave={hover}>
      {children}
      <button
        ref={button}
        type="button"
        className={`needs-script ${styles.toggle}`}
        aria-label="Services menu"
        aria-expanded={isOpen}
        aria-controls="servicesMenu"
        onClick={toggle}
      />
      <ul id="servicesMenu" className={styles.panel}>
        {services.map(({ route, title, summary, icon }) => (
          <li key={route}>
            <SiteLink href={route}>
              <Icon shapes={icon} />
              <strong>{title}</strong>
              <span>{summary}</span>
            </SiteLink>
          </li>
        ))}
      </ul>
    </li>
  );
}
