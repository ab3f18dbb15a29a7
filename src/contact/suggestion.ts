import { LIMITS, type Message } from './message';

/** Words that the site puts in the contact form for the visitor: a subject, and the answers from /scope. */
export type Suggestion = Pick<Message, 'subject' | 'body'>;

/** A message, and the parts of it that the site wrote, as it wrote them. */
export interface Draft {
  message: Message;
  suggested: Suggestion;
}

/** Whole lines only: "Roles? 3" is no longer the site's once the visitor has made it "Roles? 3 or 4". */
function replaceLines(text: string, lines: string, next: string): string | null {
  const padded = `\n${text}\n`;
  if (!lines || !padded.includes(`\n${lines}\n`)) return null;
  return padded.replace(`\n${lines}\n`, () => `\n${next}\n`).slice(1, -1);
}

function mergeBody(typed: string, earlier: string, next: string): string {
  const [opening = ''] = next.split('\n');
  // The visitor has reworded these very answers, so a second copy would add nothing.
  if (next === earlier && typed.includes(opening)) return typed;
  return replaceLines(typed, earlier, next) ?? (typed.trim() ? `${typed.trimEnd()}\n\n${next}` : next);
}

/** A suggestion replaces an earlier one that is still untouched, and never a word of the visitor's own. */
export function withSuggestion({ message, suggested }: Draft, next: Suggestion): Draft {
  const subject = Array.from(next.subject).slice(0, LIMITS.subject).join('');
  // A message that was written under a subject keeps it, unless that message changes too.
  const isStale = message.subject === suggested.subject && (!!next.body || !message.body.trim());
  const newSubject = subject && (!message.subject || isStale) ? { subject } : {};
  return {
    message: {
      ...message,
      ...newSubject,
      ...(next.body && { body: mergeBody(message.body, suggested.body, next.body) }),
    },
    suggested: { ...suggested, ...newSubject, ...(next.body && { body: next.body }) },
  };
}
