import { useRef, type MouseEvent, type ReactElement } from 'react';
import { PRODUCTS_ROUTE } from '../../advisory/links';
import { FLAWS_PER_PAGE, isPlain, toAddress } from '../../advisory/listing';
import type { BuiltList } from '../../site/plan/advisories';
import { Pager, type PagerControl } from '../common/Pager';
import { SiteLink } from '../common/SiteLink';
import { takeClick } from '../common/take-click';
import { FlawFilters } from './FlawFilters';
import * as styles from './FlawList.module.css';
import { FlawTable } from './FlawTable';
import { useFlaws } from './use-flaws';

interface Props {
  built: BuiltList;
  /** The one product that the list is about. */
  product?: string;
}

function describeCount(
  { page, rows, total }: Pick<BuiltList, 'page' | 'rows' | 'total'>,
  all: number,
): string {
  if (rows.length === total) return `Showing ${total} of ${all}`;
  const first = (page - 1) * FLAWS_PER_PAGE + 1;
  return `Showing ${first} to ${first + rows.length - 1} of ${total}${total < all ? ' that match' : ''}`;
}

export function FlawList({ built, product }: Props): ReactElement {
  const { view, change, prepare, known, shown, state } = useFlaws(built, product);
  const heading = useRef<HTMLHeadingElement>(null);
  const pageCount = Math.ceil(shown.total / FLAWS_PER_PAGE);

  const control = ({ page, ...rest }: PagerControl): ReactElement => {
    const next = { ...view, page };
    const address = toAddress(built.listRoute, next);
    if (isPlain(view)) return <SiteLink href={`${address}#allFlaws`} {...rest} />;
    const turn = (event: MouseEvent): void => {
      if (!takeClick(event)) return;
      change(next, 'push');
      heading.current?.focus({ preventScroll: true });
      heading.current?.scrollIntoView();
    };
    return <a href={address} onClick={turn} {...rest} />;
  };

  return (
    <section aria-labelledby="allFlaws" className={styles.list}>
      <div className={styles.head}>
        <h2 id="allFlaws" ref={heading} tabIndex={-1}>
          Vulnerabilities
        </h2>
        <p role="status">
          {state === 'loading' ? 'Loading the whole list…' : describeCount(shown, built.total)}
        </p>
      </div>
      {(built.total > 1 || !isPlain(view)) && (
        <FlawFilters
          view={view}
          onChange={change}
          onApproach={prepare}
          rows={product ? undefined : known}
          hasOwnFindings={built.hasOwnFindings}
        />
      )}
      <p className={styles.unscripted}>
        Searching, filtering and sorting need JavaScript. This list is whole and newest first, and{' '}
        <a href={PRODUCTS_ROUTE}>each product has its own</a>.
      </p>
      {state === 'failed' && (
        <p role="alert" className={styles.failure}>
          The whole list could not be loaded, so what follows is not filtered or sorted.{' '}
          <button type="button" onClick={() => change(view, 'replace')}>
            Try again
          </button>
        </p>
      )}
      {shown.total > 0 ? (
        <FlawTable
          rows={shown.rows}
          sort={view.sort}
          isBusy={state === 'loading'}
          onSort={(sort) => change({ ...view, sort, page: 1 }, 'push')}
        />
      ) : (
        <p className={styles.empty}>
          {built.total > 0
            ? 'No vulnerability matches these filters.'
            : product
              ? `None of our advisories calls ${product} affected.`
              : 'No advisories have been published yet.'}
        </p>
      )}
      {pageCount > 1 && (
        <Pager label="Pages of vulnerabilities" page={shown.page} count={pageCount} control={control} />
      )}
      <p className={styles.note}>
        These are the flaws that we have written about, and not a full vulnerability database. “Known
        exploited” means a place in CISA’s catalogue, or other evidence that the advisory cites. A flaw that
        is not listed may have been exploited since.
      </p>
    </section>
  );
}
