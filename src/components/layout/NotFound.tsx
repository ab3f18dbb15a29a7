import type { ReactElement } from 'react';
import { Button } from '../common/Button';
import * as styles from './Notice.module.css';

export function NotFound(): ReactElement {
  return (
    <div className={`container ${styles.notice}`}>
      <img src="/images/site/not-found.svg" width="500" height="500" alt="404" />
      <h2>Oops! page not found.</h2>
      <Button href="/">go back</Button>
    </div>
  );
}
