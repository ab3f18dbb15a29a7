import { useSyncExternalStore, type CSSProperties, type ReactElement } from 'react';
import { Button } from '../common/Button';
import { SiteLink } from '../common/SiteLink';
import { HeaderSearch } from '../search/HeaderSearch';
import * as styles from './Header.module.css';
import { headerWidths } from './header-width';
import { Logo } from './Logo';
import { headerLinks, SERVICES_ROUTE } from './menus';
import { useSite } from './site';
import { ServicesMenu } from './ServicesMenu';
import { useDisclosure } from './use-disclosure';

const FIXED_AFTER_PX = 100;

function watchScroll(onScroll: () => void): () => void {
  addEventListener('scroll', onScroll, { passive: true });
  return () => removeEventListener('scroll', onScroll);
}

export function Header({ pathname }: { pathname: string }): ReactElement {
  const isFixed = useSyncExternalStore(
    watchScroll,
    () => scrollY > FIXED_AFTER_PX,
    () => false,
  );
  const { isOpen, setOpen, region, button } = useDisclosure<HTMLElement>();
  const links = headerLinks(useSite());
  const { tightest, foldsBelow } = headerWidths(links);
  const widths = {
    '--links': links.length,
    '--tightest': tightest,
    '--folds-below': foldsBelow,
  } as CSSProperties;
  const link = (route: string, label: string): ReactElement => (
    <SiteLink
      href={route}
      className={styles.link}
      data-within={`${pathname}/`.startsWith(`${route}/`) || undefined}
    >
      {label}
    </SiteLink>
  );

  return (
    <div className={styles.place} style={widths}>
      <header ref={region} className={styles.header} data-fixed={isFixed || undefined}>
        <a href="#mainContent" className={styles.skip}>
          Skip to content
        </a>
        <div className={`container ${styles.bar}`}>
          <Logo />
          <HeaderSearch />
          <button
            ref={button}
            type="button"
            className={`needs-script ${styles.toggle}`}
            aria-label="Menu"
            aria-expanded={isOpen}
            aria-controls="mainMenu"
            onClick={() => setOpen(!isOpen)}
          />
          <nav id="mainMenu" aria-label="Main" className={`screen-only ${styles.menu}`}>
            <ul>
              {links.map(({ label, href }) =>
                href === SERVICES_ROUTE ? (
                  <ServicesMenu key={href}>{link(href, label)}</ServicesMenu>
                ) : (
                  <li key={label + href}>{link(href, label)}</li>
                ),
              )}
            </ul>
            <Button href="/contact">contact us</Button>
          </nav>
        </div>
      </header>
    </div>
  );
}
