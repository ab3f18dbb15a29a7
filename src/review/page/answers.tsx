import type { ReactElement } from 'react';
import { inShort } from '../../text/in-short';
import type { AnswerChange } from '../answer-changes';
import type { Comparison, PageChange } from '../compare';
import { offlineNote } from './pages';
import { PageCard, type Topic } from './Topic';

/** More than this many of a card's answers are folded away. */
const MAX_OPEN = 8;
const MAX_FLAWS = 4;

function Answer({ product, versions, flaws, before, after, isSafer }: AnswerChange): ReactElement {
  return (
    <li data-safer={isSafer || undefined}>
      {flaws.length > 0 && <span className="subject">For {inShort(flaws, MAX_FLAWS)}: </span>}
      <b>
        {product} <code>{versions}</code>
      </b>{' '}
      was {before}, and would now be <strong>{after}</strong>
    </li>
  );
}

function Answers({ answers }: { answers: AnswerChange[] }): ReactElement {
  return (
    <ul className="rows">
      {answers.map((answer, index) => (
        <Answer key={index} {...answer} />
      ))}
    </ul>
  );
}

function AnswersCard({ page, isSafer }: { page: PageChange; isSafer: boolean }): ReactElement {
  const answers = page.answers.filter((each) => each.isSafer === isSafer);
  const why = page.offline
    ? offlineNote(page.offline)
    : page.status === 'removed' && 'The article is removed.';
  return (
    <PageCard
      route={page.route}
      title={page.title}
      status={isSafer ? 'looks safer' : undefined}
      page={page.after}
    >
      {why && <p className="note">{why}</p>}
      <Answers answers={answers.slice(0, MAX_OPEN)} />
      {answers.length > MAX_OPEN && (
        <details>
          <summary>{answers.length - MAX_OPEN} more</summary>
          <Answers answers={answers.slice(MAX_OPEN)} />
        </details>
      )}
    </PageCard>
  );
}

export function answersTopic({ pages }: Comparison): Topic {
  const cards = (isSafer: boolean): ReactElement[] =>
    pages
      .filter(({ answers }) => answers.some((answer) => answer.isSafer === isSafer))
      .map((page) => <AnswersCard key={`${isSafer}${page.route}`} page={page} isSafer={isSafer} />);
  const unasked = pages.filter(({ isCompared, isFullyAsked }) => !isCompared || !isFullyAsked);
  const safer = cards(true);
  const doubt = unasked.length > 0 && (
    <p className="card note" key="unasked">
      <b>Some answers could not be worked out.</b> Read the rows of{' '}
      {unasked.map(({ route }) => route).join(', ')} in the pull request.
    </p>
  );
  return {
    id: 'answers',
    title: 'Answers that change',
    advice:
      'What “Am I affected?” would say. A version that looks safer may keep a reader from updating, so check each against the vendor’s advisory.',
    count: pages.flatMap(({ answers }) => answers).length + unasked.length,
    isUrgent: safer.length + unasked.length > 0,
    empty: 'Every version gets the answer that it gets today.',
    content: [...safer, doubt, ...cards(false)],
  };
}
