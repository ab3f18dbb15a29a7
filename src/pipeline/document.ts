import { bareEngine, compileBody, type Body, type Engine } from './markdown/compile';
import { wordsOf } from './markdown/words';
import { createReport, type Diagnostic, type Report } from './diagnostic';
import type { SetAside } from './embedded-pictures';
import type { Place } from './file/place';
import { readText } from './file/read-text';
import { split, type Parts } from './file/split';
import { readMeta } from './frontmatter/read-meta';
import { takeSwallowedDraft } from './frontmatter/swallowed-keys';
import type { Meta } from './kinds';
import { warnOfLeftovers } from './leftovers';
import type { FileContext, Reference } from './references';

/** What the site-wide checks need to know of one file. */
export interface Outline {
  file: string;
  route: string;
  /** Null when the frontmatter is refused. */
  meta: Meta | null;
  /** Hidden by a mistyped `draft` line. That is a guess, so it must not make an error of a link to the page. */
  isPresumedDraft?: true;
  /** The ids on its page. Null when only the frontmatter was read. */
  ids: string[] | null;
  /** The words of its body, for the search. Unset when only the frontmatter was read. */
  text?: string;
  references: Reference[];
  diagnostics: Diagnostic[];
}

export interface Document extends Outline {
  body: Body;
}

export function readParts(file: string, report: Report, setAside?: SetAside): Parts {
  const text = readText(file, report, setAside);
  return text === null ? { yaml: null, body: '' } : split(text, report);
}

function readHead(place: Place): { outline: Outline; text: string; context: FileContext } {
  const { file, route } = place;
  const context: FileContext = { place, report: createReport(file), references: [], setAside: new Map() };
  const { yaml, body } = readParts(file, context.report, context.setAside);
  const head = yaml === null ? null : takeSwallowedDraft(yaml, context);
  const meta = head && readMeta(head.yaml, context);
  const { references, report } = context;
  const outline: Outline = { file, route, meta, ids: null, references, diagnostics: report.diagnostics };
  if (head?.isDraft && meta && !meta.draft) {
    meta.draft = true;
    outline.isPresumedDraft = true;
  }
  if (meta?.kind === 'article' && !meta.draft)
    for (const part of [yaml ?? '', body]) warnOfLeftovers(part, report);
  return { outline, text: body, context };
}

/** The frontmatter alone, which is all that a link to this file needs. */
export function readOutline(place: Place): Outline {
  return readHead(place).outline;
}

/** Reads and checks one file whole. The text is checked even when the frontmatter is refused. */
export async function readDocument(place: Place, engine: Engine = bareEngine): Promise<Document> {
  const { outline, text, context } = readHead(place);
  const body = await compileBody(text, outline.meta, context, engine);
  return { ...outline, ids: body.ids, text: wordsOf(body.tree), body };
}
