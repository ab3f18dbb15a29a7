import fs from 'node:fs';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { withContent } from '../../../tests/support/content';
import { recordJson, VECTOR, widget } from '../../../tests/support/cve-record';
import { advisoryFile } from '../../../tests/support/feeds';
import { mockService } from '../../../tests/support/mock-service';
import { listPlaces } from '../../site/check';
import { readCatalogue } from '../kev/catalogue';
import { follow } from './follow';
import { hasNews, report } from './report';
import { readSources, saveSources } from './sources';

const service = mockService();
beforeAll(() => void (process.env.CVE_API_URL = service.url));

const kev = (id, dateAdded) => ({ cveID: id, dateAdded, dueDate: '2030-12-01' });
const catalogue = readCatalogue(
  JSON.stringify({
    vulnerabilities: [kev('CVE-2030-7000', '2030-03-01'), kev('CVE-2030-7001', '2030-03-20')],
  }),
);
const range = (version, lessThan) => ({ version, lessThan, status: 'affected', versionType: 'semver' });
const ranges = (...all) => widget(all, { defaultStatus: 'unaffected' });
const scored = (vectorString) => [{ cvssV3_1: { vectorString } }];
const OLD = [range('1.0.0', '1.4.0'), range('2.0.0', '2.2.0')];
const record = (cna = {}, adp = [], metadata = {}) =>
  recordJson({ affected: [ranges(...OLD)], metrics: scored(VECTOR), ...cna }, adp, metadata);
const cisa = (type, content) => [
  { providerMetadata: { shortName: 'CISA-ADP' }, metrics: [{ other: { type, content } }] },
];
const ACTIVE = cisa('ssvc', { timestamp: '2030-02-01T00:00:00Z', options: [{ Exploitation: 'active' }] });

const row = (affected, fixed) => ({
  device: 'Acme Widget',
  affected,
  fixed,
  unaffected: 'all other versions',
});
const ROWS = [row('>= 1.0.0, < 1.4.0', '1.4.0'), row('>= 2.0.0, < 2.2.0', '2.2.0')];
const advisory = (keys = {}, flaw = {}) =>
  advisoryFile({
    advisory: { vulnerabilities: [{ cve: 'CVE-2030-1000', cvss: VECTOR, ...flaw }] },
    affected: ROWS,
    ...keys,
  });

/** One run for each day's record. A function among the days edits the advisory before the next. */
function days(source, ...records) {
  return withContent({ 'blog/a.mdx': source }, async (folders) => {
    const [file, sources] = ['blog/a.mdx', 'sources.json'].map((name) => `${folders.content}/${name}`);
    const read = (name) => (fs.existsSync(name) ? fs.readFileSync(name, 'utf8') : null);
    const runs = [];
    for (const answer of records) {
      if (typeof answer === 'function') {
        fs.writeFileSync(file, answer(read(file), runs.at(-1).report));
        continue;
      }
      service.answers['/CVE-2030-1000'] = answer;
      const lastSeen = readSources(folders);
      const outcome = await follow({ folders, places: listPlaces(folders), catalogue, lastSeen });
      saveSources(folders, lastSeen, outcome.sources);
      runs.push({
        isNews: hasNews(outcome),
        report: report(outcome),
        text: read(file),
        sources: read(sources),
      });
    }
    return runs;
  });
}
const newsIn = (runs) => runs.map(({ isNews }) => isNews);

test.each([
  ['its ranges in another order', record({ affected: [ranges(...OLD.toReversed())] })],
  [
    'a new description and date',
    record({ descriptions: [{ lang: 'en', value: 'Other.' }] }, [], { dateUpdated: '2031' }),
  ],
  ['temporal metrics', record({ metrics: scored(`${VECTOR}/E:F`) })],
  ['no score today', record({ metrics: [] })],
  ['no products today', record({ affected: [] })],
  ['no answer today', undefined],
  ['a state of reserved', record({}, [], { state: 'RESERVED' })],
])('a record with %s is no news, and changes no byte', async (_, next) => {
  const runs = await days(advisory(), record(), next, record());
  expect(newsIn(runs)).toEqual([false, false, false]);
  expect(runs.map(({ text, sources }) => [text, sources])).toEqual(
    Array(3).fill([advisory(), runs[0].sources]),
  );
});

test('a wider range is reported once, with both values, the answers, and lines that settle it', async () => {
  const wider = record({ affected: [ranges(OLD[0], range('2.0.0', '2.3.0'))] });
  const [, changed, again] = await days(advisory(), record(), wider, wider);
  expect([changed.isNews, again.isNews, changed.text]).toEqual([true, false, advisory()]);
  expect(changed.report).toMatch(
    /## Affected by the record, and not by our advisory[^]*said: .*< 2\.2\.0.*\n.*says: .*< 2\.3\.0[^]*2\.2\.0 before 2\.3\.0` would go from `not affected` to `affected`/,
  );
  const [rows] = [...changed.report.matchAll(/```yaml\n([^]*?)```/g)].map(([, lines]) => lines);
  const pasted = advisory().replace(/^affected:\n[^]*?(?=^---)/m, `affected:\n${rows}`);
  expect(newsIn(await days(advisory(), wider))).toEqual([true]);
  expect(newsIn(await days(pasted, wider))).toEqual([false]);
});

test('a writer’s departure is reported when first seen, and again only when that fact changes', async () => {
  const ours = advisory({ affected: [row('< 2.2.0', '2.2.0')] });
  const rescored = record({ metrics: scored(VECTOR.replace('AV:N', 'AV:L')) });
  const runs = await days(ours, record(), record(), rescored);
  expect(newsIn(runs)).toEqual([true, false, true]);
  expect(runs[0].report).toContain('would lose our warning');
  expect(runs[2].report).toMatch(/said: 9\.8 Critical.*\n.*says: 8\.4 High[^]*cvss: "CVSS:3\.1\/AV:L/);
  expect(runs[2].report).not.toContain('Widget');
});

test('a change that the advisory already has is no news', async () => {
  const earlier = record({ affected: [ranges(OLD[0])] });
  expect(newsIn(await days(advisory(), earlier, record()))).toEqual([true, false]);
});

test.each([
  ['a new product', [ranges(...OLD), { ...ranges(OLD[0]), product: 'Gadget' }], /do not list[^]*Gadget/],
  ['a product that is gone', [{ ...ranges(OLD[0]), product: 'Gadget' }], /says: not listed[^]*Keep our rows/],
])('reports %s, and changes no row', async (_, affected, words) => {
  const [, run] = await days(advisory(), record(), record({ affected }));
  expect(run).toMatchObject({ isNews: true, text: advisory(), report: expect.stringMatching(words) });
});

test('a rejection is reported once, and the record’s words stay text', async () => {
  const value = 'See ``` @all [here](https://a.test) <img src=x>\n# Fixes #1';
  const rejected = record({ rejectedReasons: [{ lang: 'en', value }] }, [], { state: 'REJECTED' });
  const runs = await days(advisory(), record(), rejected, rejected);
  expect([newsIn(runs), runs[2].text]).toEqual([[false, true, false], advisory()]);
  expect(runs[1].report).toContain('withdrawn:');
  const typesOf = ({ type, value = '', children = [] }) =>
    /@all|a\.test|<img|Fixes/.test(value) ? [type] : children.flatMap(typesOf);
  expect(typesOf(unified().use(remarkParse).parse(runs[1].report))).toEqual(['inlineCode', 'code']);
});

test.each([
  [cisa('kev', { dateAdded: '2030-03-21' }), 'kevAdded: 2030-03-21'],
  [ACTIVE, 'cisaExploitation: active'],
])(
  'exploitation in a record is written once, outlasts a lapse, and stays out once removed',
  async (adp, line) => {
    const runs = await days(
      advisory(),
      record(),
      record({}, adp),
      record(),
      record({}, adp),
      () => advisory(),
      record({}, adp),
    );
    expect(newsIn(runs)).toEqual([false, true, false, false, false]);
    expect(runs[1].text).toContain(line);
    expect(runs[1].text).toContain('summary: "Now known to be exploited: CVE-2030-1000."');
    expect([runs[3].text, runs[2].sources]).toEqual([runs[1].text, runs[1].sources]);
  },
);

test('ends with the week’s KEV entries that no advisory covers, which are not news', async () => {
  const [run] = await days(advisory(), record());
  expect(run.report).toMatch(/^# No news[^]*this week.*\n\n- .*`npm run new -- --from-cve CVE-2030-7001`$/);
  const [covered] = await days(advisory({}, { aliases: ['CVE-2030-7001'] }), record());
  expect(covered.report).not.toContain('CVE-2030-7001');
});
