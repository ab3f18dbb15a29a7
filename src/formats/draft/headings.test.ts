import { record, VECTOR, widget } from '../../../tests/support/cve-record';
import { drafted } from '../../../tests/support/draft';
import { SAMPLES, warnOfLeftovers } from '../../pipeline/leftovers';
import { createReport } from '../../pipeline/diagnostic';

const says = (value) => ({ descriptions: [{ value }] });
const scored = { metrics: [{ cvssV3_1: { vectorString: VECTOR } }] };
const cwe = (cweId) => ({ problemTypes: [{ descriptions: [{ cweId }] }] });
const range = (lessThan) => [{ version: '1.0', lessThan, status: 'affected' }];

test.each([
  [{ title: 'Widget runs commands.' }, 'Widget runs commands'],
  [cwe('CWE-89'), 'SQL injection in Widget'],
  [says('A stack buffer overflow lets anyone in.'), 'Buffer overflow in Widget'],
  [
    says('Widget is a web server. Old Widget releases run commands for anyone.'),
    'Old Widget releases run commands for anyone',
  ],
  [{}, 'Widget runs commands for anyone'],
  [
    {
      ...cwe('CWE-416'),
      affected: ['Box 10', 'Box 11', 'Box Server'].map((product) => widget(range('2.0'), { product })),
    },
    'Use after free in Box',
  ],
])('the title of %j is "%s"', (cna, title) => {
  expect(drafted(record(cna)).title).toBe(`CVE-2030-1000: ${title}`);
});

test.each([
  [
    says('Widget by Acme Inc. runs commands for anyone. It also leaks.'),
    'Widget by Acme Inc. runs commands for anyone.',
  ],
  [
    { ...says(`Widget ${'runs commands and '.repeat(20)}stops.`), ...scored, ...cwe('CWE-78') },
    'CVE-2030-1000 is a critical-severity flaw in Widget: OS command injection.',
  ],
  [
    { ...says('The issue was addressed with improved checks.'), ...scored },
    'CVE-2030-1000 is a critical-severity flaw in Widget.',
  ],
])('a description is whole sentences about the product: %#', (cna, description) => {
  expect(drafted(record(cna)).description).toBe(description);
});

test('where the record says too little, the stand-ins are reported', () => {
  const { title, description, text } = drafted(record(says('A flaw.')));
  expect([title, description]).toEqual(['CVE-2030-1000: Unnamed flaw in Widget', SAMPLES.description]);
  const report = createReport('a.mdx');
  warnOfLeftovers(text, report);
  expect(report.diagnostics.map(({ line }) => line).slice(0, 2)).toEqual([2, 3]);
});

test('the action names a fix only where it mends every flaw', () => {
  const [first, second] = ['1.2', '1.6'].map((end, index) =>
    record({ affected: [widget(range(end))], ...cwe('CWE-89') }, [], { cveId: `CVE-2030-100${index}` }),
  );
  expect(drafted(first).advisory.action).toBe('Update Widget to 1.2.');
  expect(drafted(first, second)).toMatchObject({
    title: 'CVE-2030-1000: SQL injection and another flaw in Widget',
    advisory: {
      action: expect.not.stringMatching(/\d/),
      vulnerabilities: Array(2).fill({ title: 'SQL injection' }),
    },
  });
});

test('takes CISA’s word on exploitation, and no one else’s', () => {
  const content = { options: [{ Exploitation: 'active' }], timestamp: '2030-02-01T10:00:00Z' };
  const flawBy = (shortName) =>
    drafted(
      record({}, [{ providerMetadata: { shortName }, metrics: [{ other: { type: 'ssvc', content } }] }]),
    ).advisory.vulnerabilities[0];
  expect(flawBy('CISA-ADP')).toMatchObject({ cisaExploitation: 'active', cisaAssessed: '2030-02-01' });
  expect(flawBy('Zenith').cisaExploitation).toBeNull();
});
