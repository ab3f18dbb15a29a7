import { compileBody, type Body } from './markdown/compile';
import { bareEngine, type Engine } from './markdown/engine';
import { wordsOf } from './markdown/words';
import { createReport, inFileOrder, type Diagnostic, type Report } from './diagnostic';
import type { SetAside } from './embedded-pictures';
import { locate, type Place } from './file/place';
import { readText } from './file/read-text';
import { split, type Parts } from './file/split';
import type { Folders } from './folders';
import { readMeta } from './frontmatter/read-meta';
import { nearestLine } from './frontmatter/read-yaml';
import { checkSecondBlock } from './frontmatter/second-block';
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
  /** Hidden by a mistyped line such as an indented `draft:true`. That is a guess, so a link to the page only warns. */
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

export function readParts(file: string, report: Report, setAside?: SetAside, edited?: string): Parts {
  const text = readText(file, report, setAside, edited);
  return text === null ? { yaml: null, body: '' } : split(text, report);
}

interface Head {
  outline: Outline;
  text: string;
  context: FileContext;
  keyLines: Map<string, number>;
}

/** `edited` stands in for the file's text, to try an edit before it is saved. */
function readHead(place: Place, edited?: string): Head {
  const { file, route } = place;
  const context: FileContext = { place, report: createReport(file), references: [], setAside: new Map() };
  const { yaml, body } = readParts(file, context.report, context.setAside, edited);
  const keyLines = new Map<string, number>();
  const head = yaml === null ? null : takeSwallowedDraft(yaml, context);
  const meta = head && readMeta(head.yaml, context, keyLines);
  if (head) checkSecondBlock(body, context);
  const { references, report } = context;
  const outline: Outline = { file, route, meta, ids: null, references, diagnostics: report.diagnostics };
  if (head?.isDraft && meta && !meta.draft) {
    meta.draft = true;
    outline.isPresumedDraft = true;
  }
  if (meta?.kind === 'article' && !meta.draft)
    for (const part of [yaml ?? '', body]) warnOfLeftovers(part, report);
  return { outline, text: body, context, keyLines };
}

/** The frontmatter alone, which is all that a link to this file needs. */
export function readOutline(place: Place): Outline {
  return readHead(place).outline;
}

/** The same, if the file held `edited`. */
export function readEditedOutline(place: Place, edited: string): Outline {
  return readHead(place, edited).outline;
}

/** The problems that the whole file would have, if it held `edited`. */
export async function checkEditedFile(place: Place, edited: string): Promise<Diagnostic[]> {
  const { outline, text, context } = readHead(place, edited);
  await compileBody(text, outline.meta, context, bareEngine);
  return inFileOrder(outline.diagnostics);
}

/** The line of a frontmatter value, by Yup's path to it. For the site-wide checks, whose outlines keep no lines. */
export function lineOfValue(file: string, path: string, folders: Folders): number {
  const place = locate(file, folders);
  return place ? nearestLine(path, readHead(place).keyLines) : 1;
}

/** Reads and checks one file whole. The text is checked even when the frontmatter is refused. */
export async function readDocument(place: Place, engine: Engine = bareEngine): Promise<Document> {
  const { outline, text, context } = readHead(place);
  const body = await compileBody(text, outline.meta, context, engine);
  return { ...outline, ids: body.ids, text: wordsOf(body.tree), body };
}
