import { Fragment, type ReactElement } from 'react';
import { formatDay } from '../../calendar/day';
import type { Comparison, PageChange } from '../compare';
import { NO_SOURCE } from '../format';
import type { BuiltPage } from '../snapshot';
import type { Passage } from '../word-diff';
import { addressOf, PageCard, type Topic } from './Topic';

const TAGS = { same: 'span', added: 'ins', removed: 'del' } as const;

function Passages({ passages }: { passages: Passage[] }): ReactElement {
  return (
    <ul className="rows">
      {passages.map(({ heading, runs }, index) => (
        <li key={index}>
          {heading && heading !== passages[index - 1]?.heading && <p className="under">{heading}</p>}
          <p className="passage">
            {runs.map(({ kind, text }, place) => {
              const Tag = TAGS[kind];
              return (
                <Fragment key={place}>
                  <Tag>{text}</Tag>{' '}
                </Fragment>
              );
            })}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function offlineNote({ hiddenAs, date }: BuiltPage): string {
  return hiddenAs === 'scheduled' && date
    ? `It is published today, but its new date takes it offline until ${formatDay(date)}.`
    : 'It is published today, but as a draft it goes offline.';
}

function notesOn(change: PageChange): string[] {
  const { status, route, before, redirect, offline, isCompared, facts, files, passages } = change;
  const isWordless = isCompared && status === 'changed' && passages.length + files.length === 0;
  return [
    offline && offlineNote(offline),
    status === 'moved' &&
      `Moved from ${before?.route}, which ${redirect === route ? 'redirects' : 'does not redirect'} here.`,
    status === 'removed' && redirect && `Its address redirects to ${redirect}.`,
    !isCompared && 'The published text could not be fetched. Open both versions to compare them.',
    isWordless &&
      (facts.length > 0
        ? 'Only its facts changed: see above.'
        : 'Its file was edited, but its words are the same. Look at its formatting.'),
    ...files.map((change) => `File ${change}.`),
  ].filter((note) => typeof note === 'string');
}

function Page({ change, origin }: { change: PageChange; origin: string }): ReactElement {
  const { route, title, status, before, after, passages } = change;
  const publishedUrl = before && origin + addressOf(before.route);
  return (
    <PageCard
      route={route}
      title={title}
      status={status}
      publishedUrl={publishedUrl}
      page={after ?? change.offline}
    >
      {notesOn(change).map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
      {before && after ? (
        <Passages passages={passages} />
      ) : (
        passages.length > 0 && (
          <details>
            <summary>Read the {status} text</summary>
            <Passages passages={passages} />
          </details>
        )
      )}
    </PageCard>
  );
}

/** Pages that the site makes by itself, such as a product's. They may come by the dozen, so they share a card. */
function GeneratedPages({ pages }: { pages: PageChange[] }): ReactElement {
  return (
    <div className="card">
      <details>
        <summary>Added by the site itself: {pages.length}</summary>
        <ul className="rows">
          {pages.map(({ route, title }) => (
            <li key={route} data-route={route} data-status="added">
              <a href={route}>{title}</a> <code className="aside">{route}</code>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

export function pagesTopic({ pages, origin }: Comparison): Topic {
  const isGenerated = ({ before, after }: PageChange): boolean => !before && after?.source === NO_SOURCE;
  const generated = pages.filter(isGenerated);
  return {
    id: 'pages',
    title: 'Pages',
    advice:
      'Old words are struck out and new ones underlined. Cards and lists of articles follow from these pages, and are left out.',
    count: pages.length,
    empty: 'No page was added, changed or removed.',
    content: (
      <>
        {pages.map(
          (change) => !isGenerated(change) && <Page key={change.route} change={change} origin={origin} />,
        )}
        {generated.length > 0 && <GeneratedPages pages={generated} />}
      </>
    ),
  };
}
