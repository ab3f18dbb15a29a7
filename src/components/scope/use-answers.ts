import { useEffect, useLayoutEffect, useState } from 'react';
import { SERVICES_KEY, type Answers } from '../../contact/scope';
import { readScopeAnswers, saveScopeAnswers } from '../contact/draft';

export type Answer = (key: string, change: (given: string[]) => string[]) => void;

/** Adds a value to an answer that is a list of ticks, or takes it out. */
export function ticking(value: string, isTicked: boolean): (given: string[]) => string[] {
  return (given) => [...given.filter((other) => other !== value), ...(isTicked ? [value] : [])];
}

/** The answers last as long as the tab, so that a buyer can read about another service and come back for it. */
export function useAnswers(services: { route: string; partner: string | null }[]): [Answers, Answer] {
  const [answers, setAnswers] = useState<Answers | null>(null);
  const answer: Answer = (key, change) => setAnswers((all) => ({ ...all, [key]: change(all?.[key] ?? []) }));

  useLayoutEffect(() => {
    const asked = new URLSearchParams(location.search).get('for');
    const service =
      services.find(({ route }) => route === asked) ??
      services.find(({ partner }) => asked && partner === asked);
    setAnswers(readScopeAnswers());
    if (!service) return;
    answer(SERVICES_KEY, ticking(service.route, true));
    // Back or a reload must not tick it again once the visitor has unticked it.
    history.replaceState(history.state, '', location.pathname);
  }, [services]);

  useEffect(() => {
    if (answers) saveScopeAnswers(answers);
  }, [answers]);

  return [answers ?? {}, answer];
}
