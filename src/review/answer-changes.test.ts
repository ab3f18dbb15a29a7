import fc from 'fast-check';
import { article, review } from '../../tests/support/review';
import { answerFor } from '../advisory/answer';
import { changesBetween } from '../advisory/compare';
import { toStatement } from '../advisory/statement';
import { SCHEMES } from '../versions/schemes/all';
import { locate } from '../versions/intervals';

const file = (rows, { flaws = ['CVE-2030-0001'], block = '', more = '', date } = {}) =>
  article(
    `${more}\naffected:\n${rows.map((row) => `  - { ${row} }`).join('\n')}
advisory:\n  vendor: V\n  vulnerabilities:\n${flaws.map((cve) => `    - cve: ${cve}`).join('\n')}\n${block}`,
    '',
    date,
  );
const ELEVEN = 'device: Panel, affected: 11.6.0 to 11.6.1, fixed: 11.6.2';
const TEN = 'device: Panel, affected: 10.4.0 to 10.4.18, fixed: 10.4.19';
const AGENT = 'device: Agent, affected: 2.0.0, fixed: 2.0.1';
const published = { 'a.md': file([ELEVEN, TEN, AGENT]) };

async function answers(before, after) {
  const { all } = await review(before, after);
  return { safer: all('#answers li[data-safer]'), others: all('#answers li:not([data-safer])'), all };
}

test('a version that becomes safe comes first and is marked, and one that becomes affected follows', async () => {
  const rows = [
    ELEVEN.replace('11.6.1, fixed: 11.6.2', '11.6.0, fixed: 11.6.1'),
    TEN.replace('18', '19').replace(/19$/, '20'),
    AGENT,
  ];
  const { safer, others, all } = await answers(published, { 'a.md': file(rows) });
  expect(safer).toEqual(['Panel 11.6.1 was affected, and would now be not affected']);
  expect(others).toEqual(['Panel 10.4.19 was not affected, and would now be affected']);
  expect(all('#answers li')[0]).toBe(safer[0]);
  expect(all('.tally [data-urgent]', 'href')).toEqual(['#answers']);
});

test.each([
  [
    'a removed row',
    file([TEN, AGENT]),
    /^Panel 11.6.0 to 11.6.1 was affected, and would now be (?:not affected|in doubt)/,
  ],
  ['a removed product', file([ELEVEN, TEN]), /^Agent 2.0.0 was affected, and would now be not listed/],
  ['a removed advisory', null, /^Panel 10.4.0 to 10.4.18 was affected, and would now be not listed/],
  ['a draft flag', file([ELEVEN, TEN, AGENT], { more: 'draft: yes' }), /would now be not listed/],
  ['a future date', file([ELEVEN, TEN, AGENT], { date: '2999-01-01' }), /would now be not listed/],
  [
    'a withdrawal',
    file([ELEVEN, TEN, AGENT], { block: '  withdrawn: { date: 2025-07-01, reason: Wrong. }' }),
    /would now be withdrawn/,
  ],
  [
    'a condition',
    file([ELEVEN, TEN, `${AGENT}, when: it listens`]),
    /would now be affected only when it listens/,
  ],
  [
    'a removed flaw',
    file([ELEVEN, TEN, AGENT], { flaws: ['CVE-2030-0002'] }),
    /^For CVE-2030-0001: Panel 10.4.0 to 10.4.18 was affected, and would now be not listed/,
  ],
])('%s makes versions look safer', async (_, text, sentence) => {
  const { safer } = await answers(published, text ? { 'a.md': text } : {});
  expect(safer[0]).toMatch(sentence);
});

test('a row narrowed to one flaw clears the other, though the whole answer stays', async () => {
  const flaws = ['CVE-2030-0001', 'CVE-2030-0002'];
  const { safer } = await answers(
    { 'a.md': file([AGENT, TEN], { flaws }) },
    { 'a.md': file([`${AGENT}, for: CVE-2030-0001`, TEN], { flaws }) },
  );
  expect(safer).toEqual(['For CVE-2030-0002: Agent 2.0.0 was affected, and would now be not listed']);
});

test('an edit to products.yaml alone shows the names and packages that would no longer be found', async () => {
  const site = (keys) => ({ 'a.md': file([AGENT]), '../products.yaml': `- { name: Agent, ${keys} }` });
  const { safer } = await answers(
    site('aliases: Probe, purl: "pkg:npm/agent"'),
    site('purl: "pkg:npm/agent2"'),
  );
  expect(safer).toEqual([
    'Probe 2.0.0 was affected, and would now be not listed',
    'pkg:npm/agent 2.0.0 was affected, and would now be not listed',
  ]);
});

test('a change between the bounds is shown', async () => {
  const row = (range) => ({
    'a.md': file([`device: Agent, affected: "${range}", unaffected: all other versions`]),
  });
  const { safer } = await answers(row('>= 2.0.0, <= 2.5.0'), row('= 2.0.0; = 2.5.0'));
  expect(safer).toEqual(['Agent after 2.0.0, before 2.5.0 was affected, and would now be not affected']);
});

test.each([
  ['a two-part version', '< 2.5', '<= 2.4', '', 'after 2.4, to 2.4.x'],
  ['a two-part lower bound', '> 2.4, < 3.0', '>= 2.5, < 3.0', '', 'after 2.4, before 2.5'],
  ['a pre-release', '< 2.0.1', '<= 2.0.0', 'pkg:npm/agent', 'after 2.0.0, before 2.0.1'],
  ['a later pre-release', '< 2.0.0', '<= 2.0.0-beta', 'pkg:npm/agent', 'after 2.0.0-beta, before 2.0.0'],
  ['a lettered release', '> 1.0.2, < 1.0.2k', '>= 1.0.2b, < 1.0.2k', '', 'after 1.0.2, before 1.0.2b'],
  ['a Python release', '< 2.1', '<= 2.0', 'pkg:pypi/agent', 'after 2.0, before 2.1'],
  ['a Debian update', '< 1.0-2', '<= 1.0-1', 'pkg:deb/debian/agent', 'after 1.0-1, before 1.0-2'],
])('%s lost between two neighbouring bounds is shown', async (_, old, current, purl, version) => {
  const row = (range) => ({
    'a.md': file([
      `device: Agent, affected: "${range}", unaffected: all other versions${purl && `, purl: "${purl}"`}`,
    ]),
  });
  const { safer } = await answers(row(old), row(current));
  expect(safer).toEqual([expect.stringContaining(`Agent ${version} was affected, and would now be`)]);
});

test("a package that is cleared shows, though another of the product's packages keeps the version", async () => {
  const rows = (core) => ({
    'a.md': file([
      `device: Agent, purl: "pkg:npm/core", affected: "< ${core}", fixed: ${core}`,
      'device: Agent, purl: "pkg:npm/cli", affected: "< 2.0.0", fixed: 2.0.0',
    ]),
  });
  const { safer } = await answers(rows('2.0.0'), rows('1.5.0'));
  expect(safer).toEqual(['pkg:npm/core 1.5.0 before 2.0.0 was affected, and would now be not affected']);
});

test.each([
  ['swapped', [2, 1]],
  ['corrected', [3, 2]],
])('a CVE id that is %s under an unchanged own id is followed', async (_, numbers) => {
  const withIds = ([one, two]) => ({
    'a.md': file([`${AGENT}, for: ACME-1`, `${TEN}, for: ACME-2`], {
      flaws: [`CVE-2030-000${one}\n      id: ACME-1`, `CVE-2030-000${two}\n      id: ACME-2`],
    }),
  });
  const { safer } = await answers(withIds([1, 2]), withIds(numbers));
  expect(safer).toContain('For CVE-2030-0001: Agent 2.0.0 was affected, and would now be not listed');
});

test('a fix that moves to the next release is one change, and nothing looks safer', async () => {
  const row = (fixed) => ({
    'a.md': file([`device: Panel, affected: 10.4.18 and earlier, fixed: ${fixed}`]),
  });
  expect(await answers(row('10.4.18+security-01'), row('10.4.19'))).toMatchObject({
    safer: [],
    others: ['Panel 10.4.18+security-01 was not affected, and would now be affected'],
  });
});

test('removing a row that warns only in words looks safer', async () => {
  const words = 'device: Modem, affected: Firmware without the June patch';
  const { safer } = await answers({ 'a.md': file([AGENT, words]) }, { 'a.md': file([AGENT]) });
  expect(safer).toEqual(['Modem in every version was in doubt, and would now be not listed']);
});

test('another spelling, another order and a new flaw change no answer', async () => {
  const rows = [AGENT, TEN, ELEVEN.replace('11.6.0 to 11.6.1', '">= 11.6.0, <= 11.6.1"')];
  const { all } = await answers(published, {
    'a.md': file(rows, { flaws: ['CVE-2030-0001', 'CVE-2030-0002'] }),
  });
  expect(all('#answers li')).toEqual([]);
});

test('a new advisory lists what it calls affected, and nothing looks safer', async () => {
  expect(await answers({}, { 'a.md': file([AGENT]) })).toMatchObject({
    safer: [],
    others: ['Agent 2.0.0 was not listed, and would now be affected'],
  });
});

test('a version is reported exactly when it stops being affected', () => {
  const versions = [1, 2].flatMap((a) => [0, 1, 2].flatMap((b) => [0, 1, 2].map((c) => `${a}.${b}.${c}`)));
  const version = fc.constantFrom(...versions);
  const range = fc
    .tuple(fc.constantFrom('>', '>='), version, fc.constantFrom('<', '<='), version)
    .filter(([, from, , to]) => from < to)
    .map(([above, from, below, to]) => `${above} ${from}, ${below} ${to}`);
  const ranges = fc.array(range, { minLength: 1, maxLength: 2 });
  const property = fc.property(ranges, ranges, fc.constantFrom(null, 'pkg:npm/p'), (old, current, purl) => {
    const models = [old, current].map((cells) => ({
      advisory: null,
      affected: cells.map((affected) => toStatement({ device: 'P', affected, purl })),
    }));
    const isLost = (each) =>
      models.map((model) => answerFor(model, 'P', each, SCHEMES).kind === 'affected').join() === 'true,false';
    const lost = changesBetween(...models.map(({ affected }) => affected)).filter(
      ({ before }) => before === 'affected',
    );
    const isReported = (each) =>
      lost.some(({ range, isSafer }) => isSafer && locate(each, range, SCHEMES.semver) === 'inside');
    expect(versions.filter(isReported)).toEqual(versions.filter(isLost));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
