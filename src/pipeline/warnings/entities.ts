import { quoted, type Report } from '../diagnostic';

// Markdown shows `&lt;` as `<`. That suits an exporter's `&lt; 2.4` and `R&amp;D`, but in a write-up it can turn
// a safely encoded response into a vulnerable one.

const ENTITY = /(?<!\\)&(?:lt|gt|amp|quot|apos|nbsp|zwn?j|#\d{1,7}|#x[\da-f]{1,6});/i;
/** Letters, digits, control characters and the like, which only a payload encodes. */
const OBFUSCATED =
  /(?<!\\)&(?:#0*(?:\d|1[0-3]|4[89]|5[0-8]|6[5-9]|[78]\d|90|9[7-9]|1[01]\d|12[0-2]|823[78])|#x0*(?:[\dad]|3[\da]|[46][1-9a-f]|[57][\da]|202[de])|#0{2,}\d+|Tab|NewLine|colon|lpar|rpar);/i;
const ENCODED_TAG = /(?<!\\)&(?:lt|#60|#x3c);[a-z/!?][^\s&]*/i;
const ABOUT_ENCODING =
  /\b(?:(?:en|de)cod|(?:un)?escap(?:e[sd]|ing)|entit(?:y|ies)|saniti[sz]|htmlspecialchars|htmlentities|becomes|(?:turn|convert|replace)\w* .{1,20}(?:to|with|by) &)/i;
/** `&amp;lt;` is how Markdown writes `&lt;`, unless the line is about encoding twice. */
const SHOWN_ENTITY = /&amp;(?=#?\w+;)/g;
const TWICE = /\b(?:doubl[ey]|twice)\b/i;
/** Inside these, an entity is ordinary HTML. */
const IN_HTML = /<(code|kbd|samp|tt|td|th)>.{0,500}?<\/\1>/gi;

function lostEntity(line: string): string | undefined {
  const text = line.replace(IN_HTML, '').replace(SHOWN_ENTITY, TWICE.test(line) ? '$&' : '');
  const found =
    OBFUSCATED.exec(text) ?? ENCODED_TAG.exec(text) ?? (ABOUT_ENCODING.test(text) ? ENTITY.exec(text) : null);
  return found?.[0];
}

/** Warns of the first entity of each line that was probably meant to be seen. */
export function warnOfEntities(prose: string, report: Report): void {
  for (const [index, line] of prose.split('\n').entries()) {
    const entity = line.includes('&') && lostEntity(line);
    if (!entity) continue;
    const cause = `Markdown shows the character that is encoded, in place of ${quoted(entity)}.`;
    report.warn(
      index + 1,
      cause,
      'To show the entity, use backticks. Otherwise type the character, as in \\<b>.',
    );
  }
}
