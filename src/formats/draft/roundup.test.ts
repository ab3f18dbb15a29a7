import { record, VECTOR, widget } from '../../../tests/support/cve-record';
import { drafted } from '../../../tests/support/draft';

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
const one = (...parts) => drafted(record(...parts));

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
  const { title, advisory, timeline, text, notes } = one(cna, [cisa], { dateReserved: '2030-02-30' });
  expect(title).toBe('CVE-2030-1000: Commands run with no sign-in (Widget)');
  expect(advisory).toMatchObject({
    vendor: 'Acme',
    products: ['Widget'],
    vendorLink: 'https://acme.example/a',
    patchLink: 'https://acme.example/p',
    vulnerabilities: [
      { cwe: ['CWE-78'], rating: { vector: VECTOR }, scoredBy: 'acme', kevAdded: '2030-02-01' },
    ],
  });
  expect(timeline.map(({ date }) => date)).toEqual(['2030-01-05', '2030-02-01']);
  expect(text.match(/^- <https:/gm)).toHaveLength(3);
  for (const said of [LOWER, 'CWE-20', 'score of 9.1', '"/contact"', 'kevDue', '2030-02-30']) {
    expect(notes).toContain(said);
  }
});

test.each([[[]], [[{ cvssV3_1: { vectorString: 'CVSS:3.1/AV:N' } }]]])(
  'falls back on an ADP from %j',
  (metrics) => {
    const [flaw] = one({ metrics }, [cisa]).advisory.vulnerabilities;
    expect(flaw).toMatchObject({ rating: { vector: LOWER }, scoredBy: 'CISA-ADP', cwe: ['CWE-20'] });
  },
);

test('keeps a CVSS 2.0 vector as a note, with no score', () => {
  const { advisory, notes } = one({
    metrics: [{ cvssV2_0: { vectorString: 'AV:N/AC:L/Au:N/C:P/I:P/A:P' } }],
  });
  expect(advisory.vulnerabilities[0].rating).toBeNull();
  expect(notes).toMatch(/no score.*\n.*Au:N.*CVSS 2\.0/);
});

test('does not take n/a for a name or a version', () => {
  const affected = [widget([{ version: 'n/a', status: 'affected' }], { vendor: 'n/a', product: 'n/a' })];
  const imported = one({ affected });
  expect(imported.advisory.vendor).toBe('Not stated');
  expect(imported.affected).toMatchObject([
    { device: 'Unnamed product', affected: 'Versions not stated (unconfirmed)', fixed: '' },
  ]);
  expect(imported.notes).toMatch(/No vendor[^]*has no name/);
});

test('several records share what is the same, and keep their own links', () => {
  const records = ['CVE-2030-1000', 'CVE-2030-1001'].map((cveId) =>
    record({ references: [{ url: `https://acme.example/${cveId}`, tags: ['vendor-advisory'] }] }, [], {
      cveId,
    }),
  );
  const { advisory, affected, timeline } = drafted(...records);
  expect(advisory.vulnerabilities.map(({ link }) => link)).toEqual(
    records.map(({ id }) => `https://acme.example/${id}`),
  );
  expect(affected).toMatchObject([{ device: 'Widget', flaws: [], affected: '>= 3.0, < 3.2' }]);
  expect(timeline).toEqual([{ date: '2030-01-05', event: 'CVE record published' }]);
});

test('in a round-up each flaw has its own rows, vendor and patch', () => {
  const flaw = (number, vendor, product, lessThan) => {
    const versions = [{ version: '1.0', lessThan, status: 'affected' }];
    const cna = {
      affected: [widget(versions, { vendor, product, defaultStatus: 'unaffected' })],
      references: [{ url: `https://a.example/${number}`, tags: ['patch'] }],
    };
    return record(cna, [], { cveId: `CVE-2030-100${number}` });
  };
  const { advisory, ask } = drafted(
    flaw(0, 'Acme', 'Widget', '1.2'),
    flaw(1, 'Acme', 'Widget', '1.6'),
    flaw(2, 'Acme', 'Gateway', '3.0'),
    flaw(3, 'Zenith', 'Gateway', '2.0'),
  );
  expect(advisory.vulnerabilities.map(({ vendor, patchLink }) => [vendor, patchLink])).toEqual(
    ['Acme', 'Acme', 'Acme', 'Zenith'].map((vendor, number) => [vendor, `https://a.example/${number}`]),
  );
  const verdicts = (...asked) =>
    ask(...asked).flaws.map(({ flaw: { id }, verdict }) => `${id} ${verdict.kind}`);
  expect(verdicts('1.4')).toEqual(['CVE-2030-1000 not-affected', 'CVE-2030-1001 affected']);
  expect(verdicts('2.5', 'Zenith Gateway')).toEqual(['CVE-2030-1003 not-affected']);
});

test('takes the workaround, the credits, and a severity in words where there is no vector', () => {
  const { advisory } = one({
    workarounds: [{ lang: 'en', value: 'Turn the portal off.' }],
    credits: [{ lang: 'en', value: 'Doe, Jo' }],
    metrics: [{ other: { type: 'Severity', content: { text: 'important' } } }],
  });
  expect(advisory.vulnerabilities).toMatchObject([
    { workaround: 'Turn the portal off.', credits: ['Doe, Jo'], severity: 'High' },
  ]);
});

test('with no tag, the vendor’s advisory is the first reference on its own site', () => {
  const references = ['https://acme.news.example/a', 'https://psirt.acme.example/1'].map((url) => ({ url }));
  expect(one({ references }).advisory.vendorLink).toBe('https://psirt.acme.example/1');
});

test('says when a KEV date cannot be read', () => {
  const metrics = [{ other: { type: 'kev', content: { dateAdded: '01/02/2030' } } }];
  expect(one({}, [{ metrics }]).notes).toContain('in KEV, but the date "01/02/2030"');
});

test('spellings of one vendor are one vendor', () => {
  const affected = ['Acme, Inc.', 'ACME Inc'].map((vendor) => widget([], { vendor }));
  expect(one({ affected }).advisory).toMatchObject({ vendor: 'Acme', products: ['Widget'] });
});
