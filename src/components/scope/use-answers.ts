import { useEffect, useLayoutEffect, useState } from 'react';
import { SERVICES_KEY, type Answers, type Topic } from '../../contact/scope';
import { readScopeAnswers, saveScopeAnswers } from '../contact/draft';
import { useKept } from '../place/use-kept';

export type ScopedService = Topic & { summary: string | null; partner: string | null };

/** Changes the answer to one question. */
export type SetAnswer = (key: string, change: (given: string[]) => string[]) => void;

interface Scoping {
  answers: Answers;
  setAnswer: SetAnswer;
  /** The service whose page led here stands first, so that its questions are in view. */
  listed: ScopedService[];
}

/** Adds a value to an answer that is a list of ticks, or takes it out. */
export function ticking(value: string, isTicked: boolean): (given: string[]) => string[] {
  return (given) => [...given.filter((other) => other !== value), ...(isTicked ? [value] : [])];
}

/** The service that `?for=` names, by its own address or by that of its page of details. */
function serviceAskedFor(services: ScopedService[]): ScopedService | undefined {
  const asked = new URLSearchParams(location.search).get('for') ?? '';
  return services.find(({ route }) => route === asked) ?? services.find(({ partner }) => partner === asked);
}

/** The answers last as long as the tab, so that a buyer can read about another service and come back for it. */
export function useAnswers(services: ScopedService[]): Scoping {
  const [answers, setAnswers] = useState<Answers | null>(null);
  const [first, setFirst] = useKept('first-service', '');
  const setAnswer: SetAnswer = (key, change) =>
    setAnswers((all) => ({ ...all, [key]: change(all?.[key] ?? []) }));

  useLayoutEffect(() => {
    setAnswers(readScopeAnswers());
    const service = serviceAskedFor(services);
    if (!service) return;
    setAnswer(SERVICES_KEY, ticking(service.route, true));
    setFirst(service.route);
    // Back or a reload must not tick it again once the visitor has unticked it.
    history.replaceState(history.state, '', location.pathname);
  }, [services, setFirst]);

  useEffect(() => {
    if (answers) saveScopeAnswers(answers);
  }, [answers]);

  const listed = [...services].sort((a, b) => Number(b.route === first) - Number(a.route === first));
  return { answers: answers ?? {}, setAnswer, listed };
}
