import iconv from 'iconv-lite';
import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Vulnerability } from '../../advisory/model';
import { readEditedOutline } from '../../pipeline/document';
import { MAX_BYTES } from '../../pipeline/file/limits';
import type { Place } from '../../pipeline/file/place';
import { withFlawKey } from './flaw-key';
import { withRevision, type Revision } from './revision';

/** The keys of a flaw that say what is known of its exploitation. */
export type Evidence = Partial<
  Pick<Vulnerability, 'kevAdded' | 'kevDue' | 'ransomware' | 'cisaExploitation' | 'cisaAssessed'>
>;

export interface Edit {
  /** By CVE id. */
  flaws: Map<string, Evidence>;
  /** In ASCII, which every encoding can hold. */
  revision: Revision | null;
}

const ENCODINGS = ['utf8', 'utf16le', 'utf16be', 'utf32le', 'utf32be', 'latin1'] as const;
const FRONTMATTER = /---[^]*?^(?:-{3,}|\.\.\.)\s*?$/m;

function editedHead(head: string, place: Place, { flaws, revision }: Edit): string | null {
  const expected = readEditedOutline(place, head).meta;
  if (expected?.kind !== 'article' || !expected.advisory) return null;
  const { vulnerabilities, revisions } = expected.advisory;
  for (const flaw of vulnerabilities) Object.assign(flaw, flaws.get(flaw.cve ?? ''));
  if (revision)
    expected.advisory.revisions = [
      ...revisions,
      { ...revision, date: new Date(revision.date).toISOString() },
    ];

  let edited = head;
  for (const [cve, evidence] of flaws) {
    for (const [key, value] of Object.entries(evidence))
      edited = withFlawKey(edited, cve, key, String(value));
  }
  for (const candidate of revision ? withRevision(edited, revision) : [edited]) {
    if (isDeepStrictEqual(readEditedOutline(place, candidate).meta, expected)) return candidate;
  }
  return null;
}

/** The file's bytes with this edit and no other change. Null unless the result then reads as it should. */
export function editedBytes(place: Place, edit: Edit): Buffer | null {
  const bytes = fs.readFileSync(place.file);
  for (const encoding of ENCODINGS) {
    // Any encoding will do in which the frontmatter shows and the bytes come back unchanged.
    const text = iconv.decode(bytes, encoding, { stripBOM: false });
    const [head] = FRONTMATTER.exec(text) ?? [];
    if (!head || !iconv.encode(text, encoding).equals(bytes)) continue;
    const edited = editedHead(head, place, edit);
    if (edited === null) return null;
    const result = iconv.encode(
      text.replace(head, () => edited),
      encoding,
    );
    return bytes.length <= MAX_BYTES && result.length > MAX_BYTES ? null : result;
  }
  return null;
}
