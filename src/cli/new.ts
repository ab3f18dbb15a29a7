import { isoDay } from '../calendar/day';
import { displayPath } from '../pipeline/diagnostic';
import { projectFolders } from '../pipeline/folders';
import { Refusal, runCommand, type Arguments } from './command';
import { advisoryDraft } from './new/advisory';
import { articleDraft, type Draft } from './new/article';
import { saveDraft } from './new/save';
import { loadRecords } from './new/sources';

const USAGE = `Usage: npm run new -- "Title"
       npm run new -- --from-cve FILE…|CVE-ID…
Writes a draft article, or one draft advisory from CVE JSON 5 records.`;

async function draftFor({ flags, words, pathOf }: Arguments<'from-cve'>): Promise<Draft> {
  const today = isoDay(new Date().toISOString());
  if (flags.size === 0) {
    if (words.length === 0) throw new Refusal(USAGE);
    return articleDraft(words.join(' '), today);
  }
  if (words.length === 0) throw new Refusal(`--from-cve needs a file or a CVE id.\n${USAGE}`);
  return advisoryDraft(await loadRecords(words, pathOf), today);
}

async function run(given: Arguments<'from-cve'>): Promise<number> {
  const draft = await draftFor(given).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(`${error.message}\nNothing was written.`) : error;
  });
  const { file, route, remarks } = saveDraft(draft, projectFolders());
  const lines = [
    `Wrote ${displayPath(file)}`,
    `Under npm start, it is at http://localhost:${process.env.PORT || 8888}${route}`,
    '\nCheck before publishing:',
    ...[...remarks, ...draft.notes].map((note) => `- ${note}`),
    '\nTo publish it, delete the line "draft: true".',
  ];
  console.log(lines.join('\n'));
  return 0;
}

void runCommand({ name: 'new', usage: USAGE, flags: ['from-cve'], run });
