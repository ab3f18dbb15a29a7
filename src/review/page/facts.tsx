import type { ReactElement } from 'react';
import type { Comparison } from '../compare';
import type { FactChange } from '../fact-changes';
import { ROW } from '../facts';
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

function Facts({ facts }: { facts: FactChange[] }): ReactElement {
  return (
    <ul className="rows">
      {facts.map((fact, index) => (
        <Fact key={index} {...fact} />
      ))}
    </ul>
  );
}

/** A first products.yaml describes every product at once, which would bury the other facts. */
const isNewProduct = ({ name, before }: FactChange): boolean => name === ROW.product && !before;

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
        <Facts facts={facts.filter((fact) => !isNewProduct(fact))} />
        {facts.some(isNewProduct) && (
          <details>
            <summary>Products newly described: {facts.filter(isNewProduct).length}</summary>
            <Facts facts={facts.filter(isNewProduct)} />
          </details>
        )}
      </PageCard>
    )),
  };
}

export function adviceTopic({ pages }: Comparison): Topic {
  const withAdvice = pages.filter(({ advice }) => advice.length > 0);
  return {
    id: 'revisions',
    title: 'Lines to add',
    advice:
      'Feeds and CSAF tools follow an advisory by its identity, and read it again only when it has a new revision.',
    count: withAdvice.flatMap(({ advice }) => advice).length,
    empty: 'No advisory lacks a revision or changes its identity.',
    content: withAdvice.map(({ route, title, after, advice }) => (
      <PageCard key={route} route={route} title={title} page={after}>
        <ul className="rows">
          {advice.map(({ problem, lines }) => (
            <li key={problem}>
              <p>{problem}</p>
              {lines && <pre className="lines">{lines}</pre>}
            </li>
          ))}
        </ul>
      </PageCard>
    )),
  };
}
