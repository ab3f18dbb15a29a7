import type { ReactElement } from 'react';
import type { Counter } from '../../pipeline/settings';
import { Icon } from '../common/Icon';
import * as styles from './Counters.module.css';
import { useCountUp } from './use-count-up';

function Figure({ title, end, suffix, icon }: Counter): ReactElement {
  const [element, running] = useCountUp<HTMLDivElement>(Number(end));
  const final = end + (suffix ?? '');
  return (
    <div ref={element}>
      <dt>{title}</dt>
      <dd>
        {icon && <Icon shapes={icon} />}
        {running !== null && (
          <span aria-hidden className="screen-only">
            {running + (suffix ?? '')}
          </span>
        )}
        <span className={running === null ? undefined : 'visually-hidden'}>{final}</span>
      </dd>
    </div>
  );
}

export function Counters({ counters }: { counters: Counter[] }): ReactElement {
  return (
    <div className={styles.frame}>
      <dl className={styles.row}>
        {counters.map((counter) => (
          <Figure key={counter.title} {...counter} />
        ))}
      </dl>
    </div>
  );
}
