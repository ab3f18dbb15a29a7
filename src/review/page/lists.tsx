import { formatDay } from '../../calendar/day';
import type { Diagnostic } from '../../pipeline/diagnostic';
import type { Comparison } from '../compare';
import type { BuiltPage } from '../snapshot';
import { PageCard, type Topic } from './Topic';

export function linksTopic({ pages }: Comparison): Topic {
  const withLinks = pages.filter(({ links }) => links.length > 0);
  return {
    id: 'links',
    title: 'New outside links',
    advice: 'Read each address before you open it. A new host is one that no published page links to.',
    count: withLinks.flatMap(({ links }) => links).length,
    empty: 'No page gained a link to another site.',
    content: withLinks.map(({ route, title, links }) => (
      <PageCard key={route} route={route} title={title}>
        <ul className="rows">
          {links.map(({ url, isNewHost }) => (
            <li key={url}>
              <a href={url} rel="noreferrer">
                <code>{url}</code>
              </a>{' '}
              {isNewHost && <span className="tag">new host</span>}
            </li>
          ))}
        </ul>
      </PageCard>
    )),
  };
}

export function notFoundTopic({ lost, origin }: Comparison): Topic {
  return {
    id: 'notFound',
    title: 'Would give 404',
    advice: 'These addresses work today. Check that each is meant to go.',
    count: lost.length,
    empty: 'Every published address still works.',
    content: (
      <ul className="card rows">
        {lost.map(({ route, title, canRedirect }, index) => (
          <li key={index} data-route={route}>
            <a href={origin + route}>
              <code>{route}</code>
            </a>
            <p className="aside">{title ?? 'A redirect or a file'}</p>
            {canRedirect && (
              <p className="aside">To keep it, list it under redirectFrom in the page that replaces it.</p>
            )}
          </li>
        ))}
      </ul>
    ),
  };
}

export function warningsTopic(warnings: Diagnostic[]): Topic {
  return {
    id: 'warnings',
    title: 'Warnings',
    advice: 'From the content check, for the whole site. They do not stop a deploy.',
    count: warnings.length,
    empty: 'The content check has no warnings.',
    content: (
      <ul className="card rows">
        {warnings.map(({ file, line, cause, fix }, index) => (
          <li key={index}>
            <p className="under">
              <code>{`${file}:${line}`}</code>
            </p>
            <p>
              <b>{cause}</b> {fix}
            </p>
          </li>
        ))}
      </ul>
    ),
  };
}

/** For a preview that anyone can open. It is given only a number, so it cannot name a page. */
export function leftOutTopic(count: number): Topic {
  return {
    ...draftsTopic([]),
    advice: 'A scheduled article goes live with no further review, so read it before you merge.',
    count,
    content: (
      <div className="card">
        <p className="note">
          <b>
            {count === 1 ? '1 draft or scheduled page is' : `${count} draft or scheduled pages are`} left out
          </b>
          , with any warnings, because anyone could open this preview.
        </p>
        <p className="note">
          To read {count === 1 ? 'it' : 'them'}, run <code>npm start</code> on this branch. Or have the owner
          make previews private in Netlify, and then set <code>PREVIEWS_ARE_PRIVATE=true</code>.
        </p>
      </div>
    ),
  };
}

export function draftsTopic(hidden: BuiltPage[]): Topic {
  return {
    id: 'drafts',
    title: 'Drafts',
    advice: 'Production leaves these out. Whoever can open this preview can read them.',
    count: hidden.length,
    empty: 'No page is a draft or scheduled.',
    content: hidden.map((page) => (
      <PageCard
        key={page.route}
        route={page.route}
        title={page.title}
        status={page.hiddenAs ?? undefined}
        page={page}
      >
        {page.hiddenAs === 'scheduled' && page.date && (
          <p className="note">Goes live with the first build from {formatDay(page.date)}.</p>
        )}
      </PageCard>
    )),
  };
}
