import fs from 'node:fs';
import { parse } from 'yaml';
import { verdictOn } from './support/verdicts';

const read = (name) => fs.readFileSync(`tests/fixtures/release-1/${name}`, 'utf8');
const { versions, verdicts } = JSON.parse(read('given.json'));
const { affected: rows } = parse(read('content/blog/ranges.mdx').split('---\n')[1]);

// Where release 1 could not tell, a later release may, but it must not call the version safe.
test.each(rows)('"$affected", fixed in "$fixed", answers as in release 1', (row) => {
  versions.forEach((version, index) => {
    const old = verdicts[row.device][index];
    const { kind } = verdictOn([row], version);
    expect(old === 'unknown' ? ['unknown', 'affected'] : [old]).toContain(kind);
  });
});
