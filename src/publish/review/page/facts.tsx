import type { ReactElement } from 'react';
import type { Comparison } from '../compare';
import type { FactChange } from '../fact-changes';
import { PageCard, type Topic } from './Topic';

function Fact({ subject, name, before, after }: FactChange): ReactElement {
  return (
    <li>
      {subject && <span className="subject">{subject}: </span>}
      <b>{name}</b> {!before && 'added: '}
      {!after && 'removed: '}
      {before && <del>{before}</del>}
      {before && after && ' → '}
      {after && <ins>{after}</ins>}
    </li>
  );
}

export function factsTopic({ pages }: Comparison): Topic {
  const withFacts = pages.filter(({ facts }) => facts.length > 0);
  return {
    id: 'facts',
    title: 'Changed facts',
    advice: 'Readers act on these, and feeds repeat them. Check each against its source.',
    count: withFacts.flatMap(({ facts }) => facts).length,
    empty: 'No version, score, date or other fact changed.',
    content: withFacts.map(({ route, title, facts }) => (
      <PageCard key={route} route={route} title={title}>
        <ul className="rows">
          {facts.map((fact, index) => (
            <Fact key={index} {...fact} />
          ))}
        </ul>
      </PageCard>
    )),
  };
}
