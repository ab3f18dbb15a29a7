import { quoted, type Report } from '../diagnostic';
import { hideNote } from '../edits/notes';
import { matchesIn, withoutEscapes } from './prose';

interface NoteSyntax {
  /** Matches the opening mark alone. */
  opener: RegExp;
  closer: RegExp;
  /** What to call one that is not a comment here. Unset for the two that are. */
  is?: string;
}

/** `-->`, and what editors and hurried writers make of it. */
const ARROW = /-{2,}!? ?>|[–—]-? ?>|->(?= *$)/m;
const MISTYPED = 'a mistyped comment';
const FOREIGN = "another tool's comment";

const NOTES: NoteSyntax[] = [
  { opener: /<!--(?=\s*[^\s>])/g, closer: ARROW },
  { opener: /\{\/\*(?=\s*[^\s}])/g, closer: /\*\/ ?\}/ },
  // A pair, or one that starts a line. `%%i` and `%%~dp0` are a batch file's, and `%%1833` is an event log's.
  {
    opener: /(?<!%)%%(?!%|\d{4}\b|~)(?:(?=(?:(?!%%)[^]){1,5000}%%(?![\w~]))|(?<=^[ >]*%%)(?=\s|\p{L}{2}))/gmu,
    closer: /%%/,
    is: 'an Obsidian comment',
  },
  // Inside a sentence, `client <-- TLS --> server` is a drawing.
  { opener: /<![–—]|<! --|<!-(?= )|<--(?<=(?:^|[.!?]) *<--)(?= .{1,500}-->)/gm, closer: ARROW, is: MISTYPED },
  { opener: /\{ \/\*(?=.{1,500}\*\/ ?\})/g, closer: /\*\/ ?\}/, is: MISTYPED },
  { opener: /\{%-? *comment *-?%\}/g, closer: /\{%-? *endcomment *-?%\}/, is: FOREIGN },
  { opener: /\{::comment\}/g, closer: /\{:\/(?:comment)?\}/, is: FOREIGN },
  { opener: /\{#(?= .{1,500} #\})/g, closer: /#\}/, is: FOREIGN },
  { opener: /\{\{-? ?\/\*|\{\{!--|\{>>|<%--/g, closer: /\*\/ ?-?\}\}|--\}\}|<<\}|--%>/, is: FOREIGN },
];

export function holdsNote(line: string): boolean {
  return NOTES.some(({ opener }) => line.search(opener) !== -1);
}

const AS_TEXT = 'If it is meant as text, put it in backticks.';

/** Comments that work are no part of the prose, so every note that is found in it would be published. */
export function refusePrivateNotes(prose: string, source: string, report: Report): void {
  const text = withoutEscapes(prose);
  for (const { opener, closer, is } of NOTES) {
    let lastLine = 0;
    let closedAt = -1;
    for (const { match, line } of matchesIn(text, opener)) {
      // Obsidian's closing mark is the same as its opening one.
      if (line === lastLine || match.index === closedAt) continue;
      const [mark] = match;
      lastLine = line;
      closedAt = mark === '%%' ? text.indexOf(mark, match.index + 2) : -1;
      const before = source.slice(source.lastIndexOf('\n', match.index) + 1, match.index);
      const edit = hideNote(mark, before.split(mark).length - 1, closer);
      const end = mark === '<!--' ? '-->' : '*/}';
      if (is) {
        const typed = source.slice(match.index, match.index + 40).split('\n')[0] ?? mark;
        const fix = `Write a private note as <!-- … -->, or remove it. ${AS_TEXT}`;
        report.error(line, `${quoted(typed)} is ${is}, so readers would see it.`, fix, edit);
      } else if (text.includes(end, match.index)) {
        const cause = 'This comment runs past its paragraph, so readers would see it.';
        report.error(line, cause, `Put ${mark} at the start of a line. ${AS_TEXT}`, edit);
      } else {
        const cause = 'This comment is never closed, so readers would see it.';
        report.error(line, cause, `End it with ${end}. ${AS_TEXT}`, edit);
      }
    }
  }
}
