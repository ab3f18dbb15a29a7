import { APPLIES, repliesTo, type Reply } from './replies';
import type { Result } from './results';

/**
 * The replies that put a result in its section: "Not affected" by one advisory is no news beside "Affected" by another.
 * A report lists each reply's flaws above it, so the sentence that names them is left out.
 */
export function repliesOn({ section, answers }: Result): Reply[] {
  const isAtRisk = section === 'affected' || section === 'unknown';
  return repliesTo(answers.filter(({ answer }) => !isAtRisk || answer.kind !== 'not-affected')).map(
    (reply) => ({
      ...reply,
      paragraphs: reply.paragraphs.filter((text) => !text.startsWith(APPLIES)),
    }),
  );
}
