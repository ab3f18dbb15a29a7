import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { searchAddress } from '../../search/address';
import type { Hit } from '../../search/find';
import type { MarkedText } from '../../search/passage';
import { buttonClass } from '../common/Button';
import { SiteLink } from '../common/SiteLink';
import { useAddress } from '../place/use-address';
import { useKept } from '../place/use-kept';
import { SearchField } from './SearchField';
import * as styles from './SiteSearch.module.css';
import { useSearch, type Outcome } from './use-search';

const PAGE_SIZE = 10;

function marked(runs: MarkedText[]): ReactNode {
  return runs.map(({ text, isMatch }, index) => (isMatch ? <mark key={index}>{text}</mark> : text));
}

function Result({ route, kind, title, passage }: Hit): ReactElement {
  return (
    <li>
      <p className="eyebrow">{kind}</p>
      <h2>
        <SiteLink href={route}>{marked(title)}</SiteLink>
      </h2>
      <p>{marked(passage)}</p>
    </li>
  );
}

function statusOf(query: string, outcome: Outcome | null): string {
  if (query === '') return '';
  if (!outcome || (!outcome.found && outcome.query !== query)) return 'Searching…';
  if (!outcome.found) return 'The search could not be loaded. Check your connection, then press Search.';
  const { hits, hasMore } = outcome.found;
  if (hits.length === 0) return `Nothing on this site matches "${outcome.query}".`;
  return `${hasMore ? 'The first ' : ''}${hits.length} ${hits.length === 1 ? 'result' : 'results'} for "${outcome.query}"`;
}

export function SiteSearch(): ReactElement {
  const [address, write] = useAddress();
  const typed = address?.searchParams.get('q') ?? '';
  const query = typed.trim();
  const [wanted, setWanted] = useKept('search results', PAGE_SIZE);
  const [attempt, setAttempt] = useState(0);
  const outcome = useSearch(query, wanted, attempt);
  const hits = outcome?.found?.hits ?? [];
  const searchAgain = (event: FormEvent): void => {
    event.preventDefault();
    setAttempt(attempt + 1);
  };

  return (
    <div data-derived className={`container ${styles.search}`}>
      <form role="search" method="dialog" autoComplete="off" onSubmit={searchAgain}>
        <SearchField
          id="siteSearch"
          value={typed}
          onChange={({ target }) => {
            write(searchAddress(target.value), 'replace');
            setWanted(PAGE_SIZE);
          }}
        />
      </form>
      <noscript>The search runs in your browser, and needs JavaScript.</noscript>
      <p role="status" className={styles.status}>
        {statusOf(query, outcome)}
      </p>
      {hits.length > 0 ? (
        <ol className={styles.results} aria-busy={outcome?.query !== query}>
          {hits.map((hit) => (
            <Result key={hit.route} {...hit} />
          ))}
        </ol>
      ) : (
        (query === '' || outcome) && (
          <p>
            Try a CVE id, a product, a model or a few words. Or browse the{' '}
            <SiteLink href="/blog">blog</SiteLink> and the <SiteLink href="/advisories">advisories</SiteLink>,
            or <SiteLink href="/contact">ask us</SiteLink>.
          </p>
        )
      )}
      {outcome?.found?.hasMore && (
        <button
          type="button"
          className={buttonClass}
          data-look="outline"
          onClick={() => setWanted(hits.length + PAGE_SIZE)}
        >
          More results
        </button>
      )}
    </div>
  );
}
