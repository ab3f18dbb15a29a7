/** Between lines of `$$`, or from a `$$` that starts a line to one that ends a line. */
const DISPLAY = /\$\$((?:(?!\$\$|\n\s*\n)[^]){1,5000})\$\$[ \t]*(?=\n|$)/y;
/** A closing `$` is never followed by the name of a variable, as the second one in `$a/$b` is. */
const INLINE =
  /(?<![\w$])(?:\$`[^`\n]{1,1000}`\$|\$\$([^$`\n]{1,1000})\$\$|\$(?!\s)((?:\\[^]|[^$`\\]){1,1000})(?<!\s)\$)(?![\w${(@#])/y;

const TEX = /\\[a-z]{2}|\\[{|]|[\w)}]\^[\w{(\\*-]|_\{/i;
const SHELL_OR_PATH = /^(?:\{\w+\}(?![_^])|\(\w{2}|[A-Z_]{3,}[\\/:]|env:|_)|[-+/=:,;.("\\]$|\n\s*\n|->/;
/** A word, the name of a variable, the prefix of a password hash such as `$2y$`, or a price with more text. */
const PROSE = /[a-z]{4}(?![a-z]*\()|^[a-z]{2,}\d*$|^\d+[a-z]?$|^[\d,.]+[a-z]?,? +\(?[a-z\d]|"/i;

/** Prices and shell variables also stand between dollar signs, so the text has to look like mathematics. */
function isFormula(text: string): boolean {
  return !SHELL_OR_PATH.test(text) && (TEX.test(text) || (/[a-z\d]/i.test(text) && !PROSE.test(text)));
}

/** The offset after the formula on lines of its own that starts at `offset`, if one does. */
export function displayFormulaEnd(source: string, offset: number): number | null {
  DISPLAY.lastIndex = offset;
  const tex = DISPLAY.exec(source)?.[1];
  return tex?.trim() && (/^[ \t]*\n/.test(tex) || !/^ ?[a-z]+ [a-z]+ /i.test(tex)) ? DISPLAY.lastIndex : null;
}

/** The offset after the inline formula that starts at `offset`, if one does. */
export function inlineFormulaEnd(source: string, offset: number): number | null {
  INLINE.lastIndex = offset;
  const match = INLINE.exec(source);
  const tex = match?.[1]?.trim() ?? match?.[2];
  return match && (tex === undefined || isFormula(tex)) ? INLINE.lastIndex : null;
}
