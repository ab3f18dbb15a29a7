import type { ReactElement, ReactNode } from 'react';
import { SITE_WIDE } from '../format';
import type { BuiltPage } from '../snapshot';

/** One section of the review. */
export interface Topic {
  id: string;
  title: string;
  /** What the reviewer should do with it. */
  advice: string;
  count: number;
  isUrgent?: boolean;
  /** Stands in for the content when the count is 0. */
  empty: string;
  content: ReactNode;
}

export function Tally({ topics }: { topics: Topic[] }): ReactElement {
  return (
    <nav className="tally" aria-label="Sections">
      {topics.map(({ id, title, count, isUrgent }) => (
        <a key={id} href={`#${id}`} data-empty={count === 0 || undefined} data-urgent={isUrgent || undefined}>
          {title} <b>{count}</b>
        </a>
      ))}
    </nav>
  );
}

export function TopicSection({ id, title, advice, count, empty, content }: Topic): ReactElement {
  return (
    <section id={id} className="topic">
      <div>
        <h2>{title}</h2>
        {count > 0 && <p className="aside">{advice}</p>}
      </div>
      <div className="cards">{count > 0 ? content : <p className="empty">{empty}</p>}</div>
    </section>
  );
}

interface CardProps {
  route: string;
  title: string;
  status?: string;
  /** The card links to each of these two versions that it is given. */
  publishedUrl?: string;
  page?: BuiltPage;
  children?: ReactNode;
}

export const addressOf = (route: string): string => (route === SITE_WIDE ? '/' : route);

export function PageCard({ route, title, status, publishedUrl, page, children }: CardProps): ReactElement {
  return (
    <div className="card" data-route={route} data-status={status}>
      <div className="cardHead">
        <div>
          <h3>{title}</h3>
          <p className="address">
            {status && <span className="tag">{status}</span>}{' '}
            <code>{route === SITE_WIDE ? 'every page' : route}</code>
          </p>
        </div>
        {(publishedUrl ?? page) && (
          <p className="actions">
            {publishedUrl && <a href={publishedUrl}>Published</a>}{' '}
            {page && <a href={addressOf(page.route)}>Preview</a>}{' '}
            {page?.sourceUrl && (
              <a href={page.sourceUrl} rel="noreferrer">
                Source file
              </a>
            )}
          </p>
        )}
      </div>
      {children}
    </div>
  );
}
