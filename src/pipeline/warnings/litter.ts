import { quoted, type Report } from '../diagnostic';
import { FOREIGN_SYNTAX } from './other-tools';
import { matchesIn, typedMatch, withoutEscapes } from './prose';

/** Warns of markup that would be published as text: other tools' syntax, and near misses of Markdown's. */
export function warnOfLitter(prose: string, source: string, report: Report): void {
  const text = withoutEscapes(prose);
  for (const { pattern, is, fix } of FOREIGN_SYNTAX) {
    let lastLine = 0;
    for (const { match, line } of matchesIn(text, pattern)) {
      const cause = `${quoted(typedMatch(match, source))} is ${is}, and is shown here as typed.`;
      if (line !== lastLine) report.warn(line, cause, fix);
      lastLine = line;
    }
  }
}
