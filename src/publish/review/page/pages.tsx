import { Fragment, type ReactElement } from 'react';
import type { Comparison, PageChange } from '../compare';
import { SITE_WIDE } from '../format';
import type { Passage } from '../word-diff';
import { PageCard, type Topic } from './Topic';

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

function notesOn({ status, before, redirect, isCompared, facts, files, passages }: PageChange): string[] {
  const isWordless = isCompared && status === 'changed' && passages.length + files.length === 0;
  return [
    status === 'moved' && `Moved from ${before?.route}, which redirects here.`,
    redirect && `Its address redirects to ${redirect}.`,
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
  const addressOf = (page: { route: string }): string => (page.route === SITE_WIDE ? '/' : page.route);
  const actions = (
    <>
      {before && <a href={origin + addressOf(before)}>Published</a>}{' '}
      {after && <a href={addressOf(after)}>Preview</a>}
    </>
  );
  return (
    <PageCard route={route} title={title} status={status} actions={actions}>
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

export function pagesTopic({ pages, origin }: Comparison): Topic {
  return {
    id: 'pages',
    title: 'Pages',
    advice:
      'Old words are struck out and new ones underlined. Cards and lists of articles follow from these pages, and are left out.',
    count: pages.length,
    empty: 'No page was added, changed or removed.',
    content: pages.map((change) => <Page key={change.route} change={change} origin={origin} />),
  };
}
