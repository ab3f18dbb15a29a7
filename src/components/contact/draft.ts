import { FIELDS, type Field, type Message } from '../../contact/message';

// Session storage survives a reload but not the tab, so nothing stays behind on a shared computer.
const KEY = 'contact-draft';

function readDraft(): Partial<Record<Field, unknown>> {
  try {
    return Object(JSON.parse(sessionStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

export function saveDraft(message: Message): void {
  try {
    if (FIELDS.some((field) => message[field])) sessionStorage.setItem(KEY, JSON.stringify(message));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked or full, and the form works without it.
  }
}

/** For each field, what was typed before the page hydrated, or else what was saved before a reload. */
export function recoverText(form: HTMLFormElement): Message {
  const typed = new FormData(form);
  const saved = readDraft();
  const message = {} as Message;
  for (const field of FIELDS) {
    const text = typed.get(field) || saved[field];
    message[field] = typeof text === 'string' ? text : '';
  }
  return message;
}
