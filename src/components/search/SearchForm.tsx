import type { ComponentProps, FormEvent, ReactElement } from 'react';
import { SEARCH_ROUTE, searchAddress } from '../../search/address';
import { follow } from '../place/navigation';
import { SearchField } from './SearchField';

type Props = ComponentProps<typeof SearchField> & { onLeave?: () => void };

/** A box on another page, which leads to the search. */
export function SearchForm({ onLeave, ...input }: Props): ReactElement {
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
