import type { ReactElement, ReactNode } from 'react';
import type { Picture } from '../../pipeline/markdown/tree';
import { Breadcrumbs, type Crumb } from './Breadcrumbs';
import * as styles from './Hero.module.css';
import { Image, URGENT } from './Image';

interface Props {
  heading: string;
  lead?: string | null;
  eyebrow?: string | null;
  /** The pages between Home and this one, and this one last. */
  trail?: Crumb[];
  /** With a picture the hero is split in two; without, it is a short banner. */
  picture?: Picture | null;
  children?: ReactNode;
}

export function Hero({ heading, lead, eyebrow, trail, picture, children }: Props): ReactElement {
  return (
    <div className={`on-dark ${picture ? styles.split : styles.banner}`}>
      <div className={`container ${styles.inner}`}>
        <div className={styles.words}>
          {trail ? <Breadcrumbs trail={trail} /> : eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <h1>{heading}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
          {children && <div className={`screen-only ${styles.actions}`}>{children}</div>}
        </div>
        {picture && <Image picture={picture} {...URGENT} />}
      </div>
    </div>
  );
}
