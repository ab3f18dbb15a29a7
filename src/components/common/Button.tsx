import type { ReactElement, ReactNode } from 'react';
import * as styles from './Button.module.css';
import { SiteLink } from './SiteLink';

interface Props {
  href: string;
  look?: 'solid' | 'outline' | 'light';
  /** The name to save a linked file under. */
  download?: string;
  children?: ReactNode;
}

/** For a real `<button>` that should look the same. */
export const buttonClass = styles.button;

export function Button({ href, look, download, children }: Props): ReactElement {
  return (
    <SiteLink href={href} className={styles.button} data-look={look} download={download}>
      {children}
    </SiteLink>
  );
}
