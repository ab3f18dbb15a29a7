import { changeLine, firstOf, type Edit } from '../../text/edit';
import { quoted, type Report } from '../diagnostic';

// In YAML, `affected: 1.0 to 1.4 # and 2.0 to 2.3` ends at the `#`.

export const END_COMMENT = /[ \t]+#(?:[ \t].*)?$/;
/** Keys whose words decide an answer, or tell a reader what to do. */
const DECISIVE = /^(?:device|affected|fixed|unaffected|when|action|workaround)$/i;
const GOES_ON = /^\s+#\s*(?:(?:and|or|also|plus)\b|[,&+])/i;
const VERSION = String.raw`[<>=≤≥]*\s*v?\d+\.[\dx*][\w.*+-]*`;
/** `# and 2.0 on Linux`, `# or later` and `# 2.0 to 2.3`, but not `# 2.0 was not tested`. */
const GIVES_VERSIONS = new RegExp(
  String.raw`^\s+#\s*(?:(?:(?:and|or|also|plus|[,&+])\s*)+(?:${VERSION}|later\b|earlier\b)|` +
    String.raw`${VERSION}(?:(?:[\s,–]|\b(?:to|through|and|or)\b|- )+${VERSION})*\s*$)`,
  'i',
);
/** As in `Bug # 123`. */
const GIVES_NUMBER = /^ # \d+(?![\d./-]\d)\b/;

const givesVersions = (comment: string, key: string): boolean =>
  /^affected$/i.test(key) && GIVES_VERSIONS.test(comment);

const replaceMark = (mark: string): Edit => changeLine((line) => line.replace(/[ \t]+#[ \t]+/, mark));
/** Two spaces before the `#` say that a comment is meant. */
const keepAsComment = changeLine((line) => line.replace(END_COMMENT, (comment) => `  ${comment.trim()}`));
const moveAbove = changeLine((line) => [
  `${/^\s*/.exec(line)?.[0]}${END_COMMENT.exec(line)?.[0].trim()}`,
  line.replace(END_COMMENT, ''),
]);

/** Only what plainly goes on with the value joins it. Anything else may be a private note. */
function editFor(comment: string, key: string): Edit {
  const joinWith = (mark: string): Edit => firstOf(replaceMark(mark), moveAbove);
  if (givesVersions(comment, key)) return joinWith(GOES_ON.test(comment) ? ' ' : ', ');
  if (!/^(?:when|action|workaround|event|summary|reason|title)$/i.test(key)) return keepAsComment;
  return GOES_ON.test(comment) ? joinWith(' ') : GIVES_NUMBER.test(comment) ? joinWith(' #') : keepAsComment;
}

/** Reports a comment that may be the rest of its value. `isFact` if the value is one of an advisory's. */
export function checkEndComment(
  comment: string,
  key: string,
  isFact: boolean,
  line: number,
  report: Report,
): void {
  const cause = `The text from "#" on was read as a comment, and left out of "${key}"`;
  const isSetApart = /^\s{2}/.test(comment);
  const isDoubtful =
    !isSetApart && (DECISIVE.test(key) || GOES_ON.test(comment) || GIVES_NUMBER.test(comment));
  if (!isFact || !(givesVersions(comment, key) || isDoubtful)) {
    if (!isSetApart) report.warn(line, `${cause}.`, 'To keep it, put the value in quotes.');
    return;
  }
  const fix = 'To keep it, remove the "#". If it is a note, put it on a line of its own.';
  report.error(line, `${cause}: ${quoted(comment.trim())}.`, fix, editFor(comment, key));
}
