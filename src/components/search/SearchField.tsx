import type { FormEvent, InputHTMLAttributes, ReactElement } from 'react';
import { SEARCH_ROUTE, searchAddress } from '../../search/address';
import { buttonClass } from '../common/Button';
import { follow } from '../place/navigation';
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
        placeholder="A CVE id, a product or any words"
        maxLength={200}
        {...props}
      />
      <button type="submit" className={buttonClass}>
        Search
      </button>
    </div>
  );
}

/** A box on another page, which leads to the search. */
export function SearchForm({ onLeave, ...input }: Props & { onLeave?: () => void }): ReactElement {
  const open = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    follow(searchAddress(String(new FormData(event.currentTarget).get('q')).trim()));
    onLeave?.();
  };
  return (
    <form role="search" action={SEARCH_ROUTE} autoComplete="off" onSubmit={open}>
      <SearchField {...input} />
    </form>
  );
}
