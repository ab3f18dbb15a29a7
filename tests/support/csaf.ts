import { execFileSync } from 'node:child_process';

const SCRIPT = `
  import { readFileSync } from 'node:fs';
  import validate from '@secvisogram/csaf-validator-lib/validate.js';
  import * as schema from '@secvisogram/csaf-validator-lib/schemaTests.js';
  import * as mandatory from '@secvisogram/csaf-validator-lib/mandatoryTests.js';
  const problems = [];
  for (const text of JSON.parse(readFileSync(0, 'utf8'))) {
    const { tests } = await validate([...Object.values(schema), ...Object.values(mandatory)], JSON.parse(text));
    problems.push(...tests.filter((test) => !test.isValid).map(({ name, errors }) => ({ name, errors, text })));
  }
  console.log(JSON.stringify(problems));
`;

/** The schema and mandatory tests that these CSAF documents fail. A child process spares Jest compiling the validator. */
export function csafProblems(documents: string[]): { name: string }[] {
  const options = { input: JSON.stringify(documents), encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT], options));
}

/** The CSAF documents among the files of `feedFiles`. */
export function csafDocuments(files: Record<string, string>): string[] {
  return Object.entries(files).flatMap(([path, text]) => (/csaf\/\d{4}\/.*\.json$/.test(path) ? [text] : []));
}

let key: string | undefined;

/** An armoured secret key, made once for this run. */
export function signingKey(): string {
  const script = `require('openpgp').generateKey({ userIDs: { name: 'Test' } }).then((made) => console.log(made.privateKey))`;
  return (key ??= execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }));
}
