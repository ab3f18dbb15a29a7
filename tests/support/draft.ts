import { answerFor } from '../../src/advisory/answer';
import { SCHEMES } from '../../src/versions/schemes/all';
import { advisoryDraft } from '../../src/cli/new/advisory';
import { createReport, formatDiagnostic } from '../../src/pipeline/diagnostic';
import { locate } from '../../src/pipeline/file/place';
import { split } from '../../src/pipeline/file/split';
import { readMeta } from '../../src/pipeline/frontmatter/read-meta';

const place = locate('/none/blog/a.mdx', { content: '/none', static: '/none' });

/** The untouched draft of some records, as the site reads its text back. `ask` is the checker. */
export function drafted(...records) {
  const draft = advisoryDraft(records, '2030-06-01');
  const report = createReport(place.file);
  const meta = readMeta(split(draft.text, report).yaml, { place, report, references: [] });
  if (!meta) throw new Error([...report.diagnostics.map(formatDiagnostic), draft.text].join('\n'));
  return {
    ...meta,
    text: draft.text,
    notes: draft.notes.join('\n'),
    ask: (version, product = 'Widget') => answerFor(meta, product, version, SCHEMES),
  };
}
