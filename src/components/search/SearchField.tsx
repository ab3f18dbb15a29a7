import type { InputHTMLAttributes, ReactElement } from 'react';
import { buttonClass } from '../common/Button';
import * as styles from './SearchField.module.css';

type Props = InputHTMLAttributes<HTMLInputElement>;

export function SearchField(props: Props): ReactElement {
  return (
    <div className={styles.row}>
      <input
        name="q"
        type="search"
        className="field"
        aria-label="Search the site"
        placeholder="CVE id, product or words"
        maxLength={200}
        {...props}
      />
      <button type="submit" className={buttonClass}>
        Search
      </button>
    </div>
  );
}
