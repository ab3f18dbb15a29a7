/**
 * For the "Start an advisory" workflow. Writes the draft that SUBJECT asks for, and the pull request's title.txt and
 * body.md into the given folder. Only ids and a month's name are passed on, never a file's name or an option.
 */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CVE_ID } from '../src/advisory/flaws';
import { readMonthName } from '../src/formats/msrc/month';
import { inShort } from '../src/text/in-short';
import { plainHyphens } from '../src/text/plain-hyphens';

function startAdvisory(subject: string, folder: string): number {
  const month = readMonthName(subject);
  const ids = plainHyphens(subject)
    .toUpperCase()
    .split(/[\s,;]+/)
    .filter((word) => word && word !== 'AND');
  if (!month && (ids.length === 0 || !ids.every((id) => CVE_ID.test(id)))) {
    console.error('::error::Give CVE ids, such as CVE-2025-4123, or one month, such as 2025-Oct.');
    return 1;
  }
  const args = month ? ['--from-msrc', month.id] : ['--from-cve', ...ids];
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/new.ts', ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) return 1;
  // The notes quote the vendor's record. Indented, they are shown as code, and can neither link nor mention anyone.
  const notes = stdout.replace(/^Under npm start.*\n/m, '').replace(/^(?=.)/gm, '    ');
  const about = month ? `Microsoft's updates for ${month.inWords}` : inShort(ids, 3);
  fs.writeFileSync(path.join(folder, 'title.txt'), `Start an advisory on ${about}\n`);
  fs.writeFileSync(
    path.join(folder, 'body.md'),
    `Edit the draft under **Files changed**, and read it in the deploy preview.\n\n${notes}`,
  );
  return 0;
}

process.exitCode = startAdvisory(process.env.SUBJECT ?? '', process.argv[2] ?? '.');
