import type { Suggestion } from './suggestion';

export interface ScopeQuestion {
  question: string;
  /** Shown in the empty box of a question that has no choices. */
  example: string | null;
  choices: string[];
  /** Whether more than one choice may be ticked. */
  several: boolean;
}

/** A service's questions, or those that /scope asks of everyone. */
export interface Topic {
  route: string;
  title: string;
  scopeQuestions: ScopeQuestion[];
}

/** What was typed or ticked, by `answerKey`. The routes of the ticked services are under `SERVICES_KEY`. */
export type Answers = Record<string, string[]>;

export const SERVICES_KEY = 'services';

/** By its words and not its position, so that an answer never moves to another question when the list is edited. */
export function answerKey({ route }: Topic, { question }: ScopeQuestion): string {
  return `${route} ${question}`;
}

function answerLines(topic: Topic, answers: Answers): string[] {
  return topic.scopeQuestions.flatMap((each) => {
    const given = answers[answerKey(topic, each)] ?? [];
    const parts = each.choices.length > 0 ? each.choices.filter((choice) => given.includes(choice)) : given;
    const answer = parts.join(', ').trim();
    return answer ? `- ${each.question} ${answer}` : [];
  });
}

/** The answers as a message. It leaves out questions that were skipped, and services that are not ticked. */
export function scopeMessage(services: Topic[], general: Topic, answers: Answers): Suggestion {
  const ticked = services.filter(({ route }) => answers[SERVICES_KEY]?.includes(route));
  const names = ticked.map(({ title }) => title).join(', ');
  const blocks = [...ticked, general].flatMap((topic) => {
    const lines = answerLines(topic, answers);
    return lines.length > 0 ? [topic.title, ...lines].join('\n') : [];
  });
  return {
    subject: names ? `Enquiry: ${names}` : blocks.length > 0 ? 'Enquiry' : '',
    body: [...(names ? [`We would like to scope: ${names}.`] : []), ...blocks].join('\n\n'),
  };
}
