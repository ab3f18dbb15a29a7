import { parse } from 'node-html-parser';
import fs from 'node:fs';
import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { inProject } from '../../pipeline/folders';
import type { Diagnostic } from '../../pipeline/diagnostic';
import type { Outcome } from '../compare';
import type { BuiltPage } from '../snapshot';
import { answersTopic } from './answers';
import { adviceTopic, factsTopic } from './facts';
import { draftsTopic, leftOutTopic, linksTopic, notFoundTopic, warningsTopic } from './lists';
import { pagesTopic } from './pages';
import { Tally, TopicSection } from './Topic';

interface Review {
  company: string;
  outcome: Outcome;
  warnings: Diagnostic[];
  hidden: BuiltPage[];
  /** How many drafts and scheduled pages this preview does not hold. */
  leftOut: number;
}

const COMPARED_TOPICS = [answersTopic, factsTopic, adviceTopic, pagesTopic, linksTopic, notFoundTopic];
const SHARED_HEAD = 'style, link[rel="stylesheet"], link[as="font"], link[rel="icon"]';
const HEADINGS = {
  changes: 'What this preview changes',
  none: 'No changes to the site’s content',
  unreachable: 'The published site could not be reached',
};

function stateOf(outcome: Outcome): keyof typeof HEADINGS {
  if ('problem' in outcome) return 'unreachable';
  return outcome.pages.length + outcome.lost.length > 0 ? 'changes' : 'none';
}

function Lead({ outcome }: { outcome: Outcome }): ReactElement {
  if ('problem' in outcome) {
    return (
      <p className="lead">{outcome.problem} Nothing was compared, so read the pull request’s own diff.</p>
    );
  }
  const missed = outcome.pages.filter(({ isCompared }) => !isCompared).length;
  return (
    <p className="lead">
      Compared with <a href={outcome.origin}>{new URL(outcome.origin).host}</a> as it stood when this preview
      was built.
      {missed > 0 && (
        <strong>
          {' '}
          The published text of {missed} of the pages below could not be fetched, so answers, facts and links
          may be missing.
        </strong>
      )}
    </p>
  );
}

function ReviewPage({ company, outcome, warnings, hidden, leftOut }: Review): ReactElement {
  const state = stateOf(outcome);
  const compared = 'problem' in outcome ? [] : COMPARED_TOPICS.map((topic) => topic(outcome));
  const topics = [
    ...compared,
    warningsTopic(warnings),
    leftOut > 0 ? leftOutTopic(leftOut) : draftsTopic(hidden),
  ];
  return (
    <>
      <header className="container masthead">
        <a href="/">
          <img src="/logo.svg" width="200" height="54" alt={company} />
        </a>
      </header>
      <main data-state={state}>
        <div className="on-dark opening">
          <div className="container">
            <p className="eyebrow">Review</p>
            <h1>{HEADINGS[state]}</h1>
            <Lead outcome={outcome} />
            <Tally topics={topics} />
          </div>
        </div>
        <div className="container">
          {topics.map((topic) => (
            <TopicSection key={topic.id} {...topic} />
          ))}
        </div>
      </main>
    </>
  );
}

/** A whole document with no script. It borrows its tokens, font and icons from the head of a built page. */
export function renderReview(review: Review, builtPage: string): string {
  const head = [
    renderToStaticMarkup(
      <>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`Review | ${review.company}`}</title>
      </>,
    ),
    ...(parse(builtPage).querySelector('head')?.querySelectorAll(SHARED_HEAD) ?? []).map(String),
    `<style>${fs.readFileSync(inProject('src/review/page/review.css'), 'utf8')}</style>`,
  ];
  const body = renderToStaticMarkup(<ReviewPage {...review} />);
  return `<!DOCTYPE html><html lang="en-IN"><head>${head.join('')}</head><body>${body}</body></html>`;
}
