import { FIELDS, type Message } from '../../contact/message';
import { readSession, writeSession } from '../place/session';

const TEXT = 'contact-draft';
const ATTEMPTS = 'contact-attempts';

/** What is known of the tries at sending the draft. */
export interface Attempts {
  /** The same for every try, and new for the next message. */
  key: string;
  mayHaveArrived: boolean;
}

export function isBlank(message: Message): boolean {
  return FIELDS.every((field) => !message[field]);
}

export function readDraft(): Message {
  const saved: Record<string, unknown> = Object(readSession(TEXT));
  const message = {} as Message;
  for (const field of FIELDS) message[field] = typeof saved[field] === 'string' ? saved[field] : '';
  return message;
}

export function saveDraft(message: Message | null): void {
  writeSession(TEXT, message);
}

export function readAttempts(): Attempts | null {
  const { key, mayHaveArrived } = Object(readSession(ATTEMPTS));
  return typeof key === 'string' ? { key, mayHaveArrived: mayHaveArrived === true } : null;
}

export function saveAttempts(attempts: Attempts | null): void {
  writeSession(ATTEMPTS, attempts);
}
