/** `sources.json`: the facts of each CVE record as last seen. A record is news only when it differs from these. */
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as yup from 'yup';
import { vectorProblem } from '../../advisory/cvss';
import { oneLine } from '../../formats/draft/text';
import { displayPath } from '../../pipeline/diagnostic';
import type { Folders } from '../../pipeline/folders';
import { decode } from '../../text/decode';
import { Refusal } from '../command';
import { replaceFile } from '../replace-file';

const text = yup.string();
const rowSchema = yup.object({
  device: text.required(),
  purl: text,
  when: text,
  affected: text.required(),
  fixed: text,
  unaffected: text,
});
/** The keys are those of an advisory's frontmatter, and `rejected` holds the reason. */
const factsSchema = yup.object({
  rejected: text,
  cvss: text.test('vector', 'cvss is not a vector', (vector) => !vector || vectorProblem(vector) === null),
  severity: text,
  kevAdded: text,
  cisaExploitation: text.oneOf(['poc', 'active']),
  affected: yup.array(rowSchema).required(),
});

export type SourceRow = yup.InferType<typeof rowSchema>;
export type Facts = yup.InferType<typeof factsSchema>;
/** By CVE id. */
export type Sources = Record<string, Facts>;

const fileIn = (folders: Folders): string => path.join(folders.content, 'sources.json');

export function readSources(folders: Folders): Sources {
  const file = fileIn(folders);
  if (!fs.existsSync(file)) return {};
  try {
    const sources = yup
      .object()
      .required()
      .validateSync(JSON.parse(decode(fs.readFileSync(file))), { strict: true });
    for (const facts of Object.values(sources)) factsSchema.required().validateSync(facts, { strict: true });
    return sources;
  } catch (error) {
    const fix = 'Restore it from Git, or delete it, and every difference is reported once more.';
    throw new Refusal(
      `${displayPath(file)} cannot be read: ${oneLine((error as Error).message, 120)}. Fix: ${fix}`,
    );
  }
}

export function saveSources(folders: Folders, before: Sources, after: Sources): void {
  const ids = Object.keys(after).sort();
  const json = `${JSON.stringify(Object.fromEntries(ids.map((id) => [id, after[id]])), null, 2)}\n`;
  if (!isDeepStrictEqual(JSON.parse(json), before)) replaceFile(fileIn(folders), json);
}
