import { isoDay } from '../calendar/day';
import { displayPath, quoted } from '../pipeline/diagnostic';
import { projectFolders } from '../pipeline/folders';
import { advisoryDraft } from './new/advisory';
import { articleDraft, type Draft } from './new/article';
import { Refusal } from './new/refusal';
import { saveDraft } from './new/save';
import { loadRecords } from './new/sources';

const USAGE = `Usage: npm run new -- "Title"
       npm run new -- --from-cve FILE…|CVE-ID…
Writes a draft article, or one draft advisory from CVE JSON 5 records.`;

const FROM_CVE = /^--from-cve(?:=|$)/;

async function draftFor(args: string[]): Promise<Draft> {
  const today = isoDay(new Date().toISOString());
  const unknown = args.find((arg) => /^--[a-z][\w-]*$/i.test(arg) && !FROM_CVE.test(arg));
  if (unknown) throw new Refusal(`There is no option ${quoted(unknown)}.\n${USAGE}`);
  if (args.length === 0) throw new Refusal(USAGE);
  // Without the `--`, npm keeps the option for itself and passes on only the files.
  if (!args.some((arg) => FROM_CVE.test(arg)) && !process.env.npm_config_from_cve) {
    return articleDraft(args.join(' '), today);
  }
  const sources = args.map((arg) => arg.replace(FROM_CVE, '')).filter(Boolean);
  if (sources.length === 0) throw new Refusal(`--from-cve needs a file or a CVE id.\n${USAGE}`);
  // npm runs scripts from the project's root, wherever the writer stands.
  const typedFrom = process.env.npm_lifecycle_event === 'new' ? process.env.INIT_CWD : undefined;
  return advisoryDraft(await loadRecords(sources, typedFrom ?? '.'), today);
}

async function main(args: string[]): Promise<number> {
  if (args.some((arg) => arg === '--help' || arg === '-h')) {
    console.log(USAGE);
    return 0;
  }
  try {
    const draft = await draftFor(args);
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
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`${error.message}\nNothing was written.`);
    return 1;
  }
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
