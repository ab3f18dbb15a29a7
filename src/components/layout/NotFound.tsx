import type { ReactElement } from 'react';
import { Button } from '../common/Button';
import { SearchForm } from '../search/SearchForm';
import * as styles from './NotFound.module.css';

export function NotFound(): ReactElement {
  return (
    <div className={`container ${styles.page}`}>
      <div className={styles.words}>
        <h2>Oops! page not found.</h2>
        <p>The address may be mistyped, or the page may have moved.</p>
        <Button href="/">go back</Button>
        <SearchForm />
      </div>
      <img src="/images/site/not-found.svg" width="500" height="500" alt="404" />
    </div>
  );
}
