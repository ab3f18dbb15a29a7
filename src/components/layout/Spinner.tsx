import { useEffect, type ReactElement } from 'react';
import { setLoading } from './loading';
import * as styles from './Spinner.module.css';

export function Spinner(): ReactElement {
  // A link that ends in a full page load leaves the spinner on in the page that Back restores.
  useEffect(() => {
    const clear = (): void => setLoading(false);
    addEventListener('pageshow', clear);
    return () => removeEventListener('pageshow', clear);
  }, []);
  return (
    <div className={styles.screen}>
      <div className={styles.spinner} role="progressbar" aria-label="Loading" />
    </div>
  );
}
