import { APPLIES, repliesTo, type Reply } from './replies';
import type { Result } from './results';

/**
 * The replies that put a result in its section: "Not affected" by one advisory is no news beside "Affected" by another.
 * One advisory's answers all stay, as when a build is fixed for Windows 11 and not for Windows Server.
 * A report lists each reply's flaws above it, so the sentence that names them is left out.
 */
export function repliesOn({ answers }: Result): Reply[] {
  const warning = new Set(
    answers.flatMap(({ answer, subject }) =>
      answer.kind === 'not-affected' || answer.reason === 'withdrawn' ? [] : [subject.article],
    ),
  );
  return repliesTo(answers.filter(({ subject }) => warning.size === 0 || warning.has(subject.article))).map(
    (reply) => ({
      ...reply,
      paragraphs: reply.paragraphs.filter((text) => !text.startsWith(APPLIES)),
    }),
  );
}
