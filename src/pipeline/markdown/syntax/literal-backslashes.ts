const BEFORE_SIGN = /\\[!-/:-@[-`{-~]/;

/** Whether a word's backslashes are those of a path or a pattern, as in `C:\Temp\_a`, `\\host\c$` and `a\.example`. */
export function isPathOrPattern(word: string): boolean {
  // Exporters double each backslash, and escape many signs, but never write these.
  return (
    /(?:^|[^\\])\\[a-z\d]/i.test(word) ||
    /\\\.[\w*+\\/[(]|\.\.\\\.|^\W?\\\\[\w.?][^\\]*$|^[a-z]:\\[^\\]/i.test(
      word.replace(/(?<=\w:?)\\\\/g, '//'),
    )
  );
}

/** A `\\` inside a word shows that its writer escapes backslashes, so Markdown's reading stands. */
export function keepsBackslashes(word: string): boolean {
  return isPathOrPattern(word) && /[a-z\d]{2}/i.test(word) && !/\w.*\\\\/.test(word);
}

export const holdsEscape = (word: string): boolean => BEFORE_SIGN.test(word);

/** The offsets of the backslashes that Markdown would drop from paths and patterns. `\|` stays a table's escape. */
export function findLiteralBackslashes(source: string): number[] {
  if (!holdsEscape(source)) return [];
  const escapes = new RegExp(BEFORE_SIGN, 'g');
  return [...source.matchAll(/\S+/g)]
    .filter(([word]) => holdsEscape(word) && keepsBackslashes(word))
    .flatMap((word) =>
      [...word[0].matchAll(escapes)].flatMap(({ 0: escape, index }) =>
        escape === '\\|' ? [] : word.index + index,
      ),
    );
}
