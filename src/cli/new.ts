import fs from 'node:fs';
import { readOsvRecord } from '../formats/osv/read-record';
import { isoDay } from '../calendar/day';
import { displayPath, quoted } from '../pipeline/diagnostic';
import { readOutline, type Outline } from '../pipeline/document';
import { isFile } from '../pipeline/file/place';
import { projectFolders } from '../pipeline/folders';
import { listPlaces } from '../site/check';
import { decode } from '../text/decode';
import { Refusal, runCommand, type Arguments } from './command';
import { advisoryDraft } from './new/advisory';
import { articleDraft, type Draft } from './new/article';
import { moveBlog } from './new/blog';
import { monthDraft } from './new/msrc';
import { loadMonth } from './new/msrc-source';
import { knownProducts } from './new/products';
import { alreadyCovered, saveDraft } from './new/save';
import { loadRecords, type Format } from './new/sources';

const USAGE = `Usage: npm run new -- "Title"
       npm run new -- --from-cve FILE…|CVE-ID… [--again]
       npm run new -- --from-osv FILE… [--again]
       npm run new -- --from-msrc 2025-Oct|FILE [--again]
       npm run new -- --from-markdown FOLDER [--old-site URL]
Writes a draft article, one draft advisory from CVE JSON 5 or OSV records or from Microsoft's month,
or an article for each post of another blog.`;

const FLAGS = ['from-cve', 'from-osv', 'from-msrc', 'from-markdown', 'old-site', 'again'] as const;
type Flag = (typeof FLAGS)[number];

/** The format that words were most likely meant as, when they name records and make no title. */
function meantFormat(words: string[], pathOf: (typed: string) => string): Format | null {
  const isRecord = (word: string): boolean =>
    /\.(?:json|ya?ml)$/i.test(word) && (!/\s/.test(word) || isFile(pathOf(word)));
  const [first] = words;
  if (!first || !words.every(isRecord)) return null;
  const isOsv = isFile(pathOf(first))
    ? !('refusal' in readOsvRecord(decode(fs.readFileSync(pathOf(first)))))
    : /\.ya?ml$/i.test(first);
  return isOsv ? 'from-osv' : 'from-cve';
}

async function draftFor(
  format: Format | 'from-msrc' | undefined,
  { flags, words, pathOf }: Arguments<Flag>,
  today: string,
  outlines: Outline[],
): Promise<Draft> {
  if (format) {
    const needed = {
      'from-cve': 'a file or a CVE id',
      'from-osv': 'a file',
      'from-msrc': 'a month or a file',
    }[format];
    if (words.length === 0) throw new Refusal(`--${format} needs ${needed}.\n${USAGE}`);
    const known = knownProducts(projectFolders(), outlines);
    const draft =
      format === 'from-msrc'
        ? monthDraft(await loadMonth(words.join(' '), pathOf(words.join(' '))), today, known)
        : advisoryDraft(await loadRecords(words, format, pathOf), today, known);
    // A flaw may have an advisory of its own as well as its place in the month's.
    const rivals = outlines.filter(({ route }) => format !== 'from-msrc' || route === `/blog/${draft.slug}`);
    const covered = flags.has('again') ? [] : alreadyCovered(draft.flawIds, rivals);
    if (covered.length === 0) return draft;
    throw new Refusal(
      `${covered.join('\n')}\nFix: Edit that advisory, or add --again to start a second one.`,
    );
  }
  if (words.length === 0) throw new Refusal(USAGE);
  const meant = meantFormat(words, pathOf);
  if (meant)
    throw new Refusal(
      `${quoted(words.join(' '))} looks like a file, not a title. Did you mean --${meant}?\n${USAGE}`,
    );
  return articleDraft(words.join(' '), today);
}

async function run(given: Arguments<Flag>): Promise<number> {
  const today = isoDay(new Date().toISOString());
  const [source, second] = [...given.flags].filter((flag) => flag !== 'old-site' && flag !== 'again');
  if (second) throw new Refusal(`Give --${source} or --${second}, not both.\n${USAGE}`);
  if (source === 'from-markdown') return moveBlog(given, projectFolders(), today);
  if (given.flags.has('old-site')) throw new Refusal(`--old-site goes with --from-markdown.\n${USAGE}`);
  const outlines = listPlaces(projectFolders()).map(readOutline);
  const draft = await draftFor(source, given, today, outlines).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(`${error.message}\nNothing was written.`) : error;
  });
  const { file, route, remarks } = saveDraft(draft, projectFolders(), outlines);
  const lines = [
    `Wrote ${displayPath(file)}`,
    `Under npm start, it is at http://localhost:${process.env.PORT || 8888}${route}`,
    '\nCheck before publishing:',
    ...[...draft.notes, ...remarks].map((note) => `- ${note}`),
    '\nTo publish it, delete the line "draft: true".',
  ];
  console.log(lines.join('\n'));
  return 0;
}

void runCommand({ name: 'new', usage: USAGE, flags: [...FLAGS], run });
