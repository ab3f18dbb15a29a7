import type { ReactElement } from 'react';
import type { Diagnostic } from '../../../pipeline/diagnostic';
import type { HiddenPage } from '../snapshot';
import { factsTopic } from './facts';
import { draftsTopic, linksTopic, notFoundTopic, warningsTopic } from './lists';
import { pagesTopic } from './pages';
import { stateOf, type Outcome } from './summary';
import { Tally, TopicSection } from './Topic';

export interface Review {
  company: string;
  outcome: Outcome;
  warnings: Diagnostic[];
  hidden: HiddenPage[];
}

const HEADINGS = {
  changes: 'What this preview changes',
  none: 'No changes to the site’s content',
  unreachable: 'The published site could not be reached',
};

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
          The published text of {missed} of the pages below could not be fetched, so facts and links may be
          missing.
        </strong>
      )}
    </p>
  );
}

export function ReviewPage({ company, outcome, warnings, hidden }: Review): ReactElement {
  const state = stateOf(outcome);
  const compared =
    'problem' in outcome
      ? []
      : [factsTopic, pagesTopic, linksTopic, notFoundTopic].map((topic) => topic(outcome));
  const topics = [...compared, warningsTopic(warnings), draftsTopic(hidden)];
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
