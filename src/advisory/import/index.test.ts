import { record, VECTOR, widget } from '../../../tests/support/cve-record';
import { importRecords } from '.';

const LOWER = VECTOR.replace('PR:N', 'PR:H');
const cwe = (cweId) => [{ descriptions: [{ cweId }] }];
const cisa = {
  providerMetadata: { shortName: 'CISA-ADP' },
  problemTypes: cwe('CWE-20'),
  metrics: [
    { cvssV3_1: { vectorString: LOWER } },
    { other: { type: 'kev', content: { dateAdded: '2030-02-01' } } },
  ],
};
const one = (...parts) => importRecords([record(...parts)], 100);

test('maps a whole record, preferring the CNA and naming what it passed over', () => {
  const cna = {
    title: 'Commands run with no sign-in',
    problemTypes: cwe('CWE-78'),
    metrics: [{ cvssV3_1: { vectorString: VECTOR, baseScore: 9.1 } }],
    references: [
      { url: 'https://acme.example/a', tags: ['vendor-advisory'] },
      { url: 'https://acme.example/p', tags: ['patch'] },
      { url: '/contact', tags: ['patch'] },
    ],
  };
  const { title, advisory, timeline, links, notes } = one(cna, [cisa], { dateReserved: '2030-02-30' });
  expect(title).toBe('CVE-2030-1000: Commands run with no sign-in');
  expect(advisory).toMatchObject({
    vendor: 'Acme',
    products: ['Widget'],
    vendorLink: 'https://acme.example/a',
    patchLink: 'https://acme.example/p',
    vulnerabilities: [{ cwe: ['CWE-78'], cvss: VECTOR, scoredBy: 'acme', kevAdded: '2030-02-01' }],
  });
  expect(timeline.map(({ date }) => date)).toEqual(['2030-01-05', '2030-02-01']);
  expect(links).toHaveLength(3);
  for (const said of [LOWER, 'CWE-20', 'score of 9.1', '"/contact"', 'kevDue', '2030-02-30']) {
    expect(notes.join('\n')).toContain(said);
  }
});

test.each([[[]], [[{ cvssV3_1: { vectorString: 'CVSS:3.1/AV:N' } }]]])(
  'falls back on an ADP from %j',
  (metrics) => {
    const [flaw] = one({ metrics }, [cisa]).advisory.vulnerabilities;
    expect(flaw).toMatchObject({ cvss: LOWER, scoredBy: 'CISA-ADP', cwe: ['CWE-20'] });
  },
);

test('keeps a CVSS 2.0 vector as a note, with no score', () => {
  const { advisory, notes } = one({
    metrics: [{ cvssV2_0: { vectorString: 'AV:N/AC:L/Au:N/C:P/I:P/A:P' } }],
  });
  expect(advisory.vulnerabilities[0].cvss).toBe('');
  expect(notes.join('\n')).toMatch(/no score.*\n.*Au:N.*CVSS 2\.0/);
});

test('does not take n/a for a name or a version', () => {
  const affected = [widget([{ version: 'n/a', status: 'affected' }], { vendor: 'n/a', product: 'n/a' })];
  const imported = one({ affected });
  expect(imported.advisory.vendor).toBe('Not stated');
  expect(imported.affected).toEqual([
    { device: 'Unnamed product', affected: 'Versions not stated (unconfirmed)', fixed: '' },
  ]);
  expect(imported.notes.join('\n')).toMatch(/No vendor[^]*has no name/);
});

test('several records share rows and dates, and keep their own links', () => {
  const records = ['CVE-2030-1000', 'CVE-2030-1001'].map((cveId) =>
    record({ references: [{ url: `https://acme.example/${cveId}`, tags: ['vendor-advisory'] }] }, [], {
      cveId,
    }),
  );
  const { advisory, affected, timeline } = importRecords(records, 100);
  expect(advisory.vulnerabilities.map(({ link }) => link)).toEqual(
    records.map(({ id }) => `https://acme.example/${id}`),
  );
  expect(affected).toEqual([{ device: 'Widget', affected: '3.0 before 3.2', fixed: '3.2' }]);
  expect(timeline).toEqual([{ date: '2030-01-05', event: 'CVE record published' }]);
});

test('says when a KEV date cannot be read', () => {
  const metrics = [{ other: { type: 'kev', content: { dateAdded: '01/02/2030' } } }];
  expect(one({}, [{ metrics }]).notes.join('\n')).toContain('in KEV, but the date "01/02/2030"');
});

test('spellings of one vendor are one vendor', () => {
  const affected = ['Acme, Inc.', 'ACME Inc'].map((vendor) => widget([], { vendor }));
  expect(one({ affected }).advisory).toMatchObject({ vendor: 'Acme, Inc.', products: ['Widget'] });
});
