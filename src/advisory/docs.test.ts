import fs from 'node:fs';
import { parse } from 'yaml';
import { verdictOn } from '../../tests/support/verdicts';
import { rowProblems } from './row-problems';
import { toStatement } from './statement';

const manual = fs.readFileSync('docs/advisories.md', 'utf8');
const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].flatMap(([, yaml]) => {
  const { affected } = parse(yaml, { schema: 'failsafe' });
  return affected ? [affected] : [];
});

test('the rows in the manual are all understood, and answer as it says', () => {
  expect(examples.flat().flatMap((row) => rowProblems(toStatement(row)))).toEqual([]);
  const [one, lines] = examples;
  expect(['3.1.2', '3.2.0', '2.9'].map((typed) => verdictOn(one, typed).kind)).toEqual([
    'affected',
    'not-affected',
    'unknown',
  ]);
  expect(verdictOn(lines, '11.1').kind).toBe('unknown');
});
