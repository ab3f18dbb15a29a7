import { useMemo, useState, type MouseEvent, type ReactElement } from 'react';
import {
  categoryKey,
  fromAddress,
  isFiltered,
  PAGE_SIZE,
  SEARCH_INDEX_PATH,
  toAddress,
  type Card,
  type Filters,
} from '../../blog/listing';
import { cardFilter } from '../../blog/matching';
import { searchAddress } from '../../search/address';
import { glideToTop } from '../common/motion';
import { Pager, type PagerControl } from '../common/Pager';
import { SiteLink } from '../common/SiteLink';
import { takeClick } from '../common/take-click';
import { useJson } from '../common/use-json';
import { useAddress } from '../place/use-address';
import * as styles from './BlogList.module.css';
import { Cards } from './Cards';
import { useTyping } from './use-typing';

interface Props {
  /** The page that was built, with its cards and the number of articles on all pages. */
  built: { page: number; cards: Card[]; total: number };
  categories: string[];
}

export function BlogList({ built, categories }: Props): ReactElement {
  const [address, write] = useAddress();
  const filters = useMemo(
    () => (address ? fromAddress(address) : { query: '', category: '', page: built.page }),
    [address, built.page],
  );
  const change = (next: Filters, entry: 'push' | 'replace'): void => write(toAddress(next), entry);
  const [isTouched, setTouched] = useState(false);
  const [isTyping, noteKey] = useTyping();
  const isBuiltView = !isFiltered(filters) && filters.page === built.page;
  const hasEveryCard = built.total === built.cards.length;
  const { data: index, hasFailed } = useJson<Card[]>(
    SEARCH_INDEX_PATH,
    !hasEveryCard && (isTouched || !isBuiltView),
    filters,
  );
  const source = hasEveryCard ? built.cards : index;
  const filter = useMemo(() => source && cardFilter(source), [source]);
  const matches = isBuiltView ? undefined : filter?.(filters);

  const total = matches?.length ?? built.total;
  const counted = total === 1 ? '1 article' : `${total} articles`;
  const isWaiting = !isBuiltView && !source && !hasFailed;
  const count = Math.ceil(total / PAGE_SIZE);
  const page = matches ? Math.min(filters.page, count) : built.page;
  const cards = matches?.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) ?? built.cards;
  const category =
    categories.find((name) => categoryKey(name) === categoryKey(filters.category)) ?? filters.category;

  const control = ({ page: to, ...rest }: PagerControl): ReactElement => {
    const next = { ...filters, page: to };
    const turn = (event: MouseEvent): void => {
      if (!takeClick(event)) return;
      change(next, 'push');
      glideToTop();
    };
    return <SiteLink href={toAddress(next)} onClick={isFiltered(filters) ? turn : undefined} {...rest} />;
  };

  return (
    <div data-derived className={styles.band}>
      <div className={`container ${styles.list}`}>
        <form
          method="dialog"
          autoComplete="off"
          role="search"
          className={`needs-script ${styles.filters}`}
          onFocus={() => setTouched(true)}
          onSubmit={(event) => event.preventDefault()}
        >
          <select
            name="category"
            className="field"
            aria-label="Category"
            value={category || 'all'}
            onChange={({ target }) =>
              change({ ...filters, category: target.value === 'all' ? '' : target.value, page: 1 }, 'push')
            }
          >
            <option value="all">All Categories</option>
            {[...new Set([...categories, category])].filter(Boolean).map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
          <input
            name="q"
            type="search"
            className="field"
            placeholder="Search..."
            aria-label="Search the blog"
            value={filters.query}
            onChange={({ target }) => {
              noteKey();
              change({ ...filters, query: target.value, page: 1 }, filters.query ? 'replace' : 'push');
            }}
          />
          <p role="status">{isWaiting ? 'Searching...' : address ? counted : `${counted}, not filtered`}</p>
        </form>
        <noscript>
          <p>Searching and filtering need JavaScript, so this list is not filtered.</p>
        </noscript>
        {hasFailed && !isBuiltView && (
          <p role="alert" className={styles.none}>
            The search could not be loaded, so this list is not filtered. Check your connection and type
            again.
          </p>
        )}
        {matches?.length === 0 ? (
          <div className={styles.noMatch}>
            <p>{`No blogs found for "${filters.query || filters.category}"`}</p>
            <SiteLink href={searchAddress(filters.query.trim())}>
              Search the full text of the whole site
            </SiteLink>
          </div>
        ) : (
          <div aria-busy={isWaiting} className={styles.results}>
            <Cards cards={cards} isMain isTyping={isTyping} />
          </div>
        )}
        {count > 1 && <Pager label="Blog pages" page={page} count={count} control={control} />}
      </div>
    </div>
  );
}
