import type { ReactElement } from 'react';
import { Icon } from '../common/Icon';
import { SiteLink } from '../common/SiteLink';
import { useSite } from '../layout/site';
import * as styles from './ServiceList.module.css';

export function ServiceList(): ReactElement {
  return (
    <div className={styles.list}>
      {useSite().services.map(({ route, title, summary, icon }) => (
        <SiteLink key={route} href={route}>
          <Icon shapes={icon} />
          <h3>{title}</h3>
          <p>{summary}</p>
        </SiteLink>
      ))}
    </div>
  );
}
