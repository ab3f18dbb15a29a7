import { FIELDS, type Field } from '../../contact/message';
import type { Answers } from '../../contact/scope';
import { withSuggestion, type Draft, type Suggestion } from '../../contact/suggestion';
import { readSession, writeSession } from '../place/session';

const TEXT = 'contact-draft';
const SUGGESTED = 'contact-suggested';
const SCOPE_ANSWERS = 'scope-answers';
const ATTEMPTS = 'contact-attempts';

/** What is known of the tries at sending the draft. */
export interface Attempts {
  /** The same for every try, and new for the next message. */
  key: string;
  mayHaveArrived: boolean;
}

function readTexts<Key extends Field>(key: string, fields: readonly Key[]): Record<Key, string> {
  const saved: Record<string, unknown> = Object(readSession(key));
  const texts = fields.map((field) => [field, typeof saved[field] === 'string' ? saved[field] : '']);
  return Object.fromEntries(texts);
}

export function readDraft(): Draft {
  return { message: readTexts(TEXT, FIELDS), suggested: readTexts(SUGGESTED, ['subject', 'body']) };
}

/** Null forgets the draft. */
export function saveDraft(draft: Draft | null): void {
  writeSession(TEXT, draft && draft.message);
  writeSession(SUGGESTED, draft && draft.suggested);
}

/** Whether there is nothing but a suggested subject, which the next page that leads to the form may suggest anew. */
export function isBlank({ message, suggested }: Draft): boolean {
  return FIELDS.every(
    (field) => !message[field] || (field === 'subject' && message[field] === suggested[field]),
  );
}

/** Leaves words in the contact form, for when the visitor gets there. */
export function suggest(suggestion: Suggestion): void {
  saveDraft(withSuggestion(readDraft(), suggestion));
}

export function readScopeAnswers(): Answers {
  const saved = Object.entries(Object(readSession(SCOPE_ANSWERS)));
  return Object.fromEntries(saved.map(([key, given]) => [key, [given].flat().map(String)]));
}

export function saveScopeAnswers(answers: Answers | null): void {
  writeSession(SCOPE_ANSWERS, answers);
}

export function readAttempts(): Attempts | null {
  const { key, mayHaveArrived } = Object(readSession(ATTEMPTS));
  return typeof key === 'string' ? { key, mayHaveArrived: mayHaveArrived === true } : null;
}

export function saveAttempts(attempts: Attempts | null): void {
  writeSession(ATTEMPTS, attempts);
}
