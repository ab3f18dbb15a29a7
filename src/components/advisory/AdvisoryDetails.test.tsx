/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import { advisory, CRITICAL, flaw, row } from '../../../tests/support/advisory';
import { AdvisoryDetails } from './AdvisoryDetails';
import { AdvisoryHistory } from './AdvisoryHistory';

const show = (fields, statements = []) =>
  render(
    <>
      <AdvisoryDetails advisory={advisory(fields)} statements={statements} csafPath="/a.json" />
      <AdvisoryHistory advisory={advisory(fields)} date="2030-03-01T04:00:00.000Z" />
    </>,
  ).container;

test('gives the score, its meaning and the deadline', () => {
  const { textContent } = show({
    vulnerabilities: [
      flaw({ rating: CRITICAL, scoredBy: 'Acme', kevAdded: '2030-03-02', kevDue: '2030-03-23' }),
    ],
  });
  for (const text of [
    '9.8 Critical',
    'CVSS 3.1 base score by Acme',
    'No account is needed',
    'CISA listed it on 2 Mar 2030, with a deadline of 23 Mar 2030',
  ])
    expect(textContent).toContain(text);
});

test.each([
  [
    { cisaExploitation: 'none', cisaAssessed: '2030-03-02' },
    'Exploitation: CISA knew of none as of 2 Mar 2030.',
  ],
  [{ cisaExploitation: 'poc' }, 'Exploitation: CISA knew of a public proof of concept.'],
  [{ cisaExploitation: 'active' }, 'CISA reports active exploitation.'],
  [
    { cisaExploitation: 'none', kevAdded: '2030-03-02', ransomware: true },
    'Known exploited. CISA listed it on 2 Mar 2030.Used by ransomware. CISA knows of campaigns that use this flaw.',
  ],
])('says what CISA knows of attacks: %j', (fields, words) => {
  const { textContent } = show({ vulnerabilities: [flaw(fields)] });
  expect(textContent).toContain(words);
  expect(textContent.match(/CISA/g)).toEqual(words.match(/CISA/g));
});

test('a bare id claims nothing', () => {
  const { textContent } = show({});
  expect(textContent).toContain('CVE-2030-1000Not scored');
  expect(textContent).not.toMatch(/xploited|CVSS|History|null/);
});

test('a finding with no CVE id has its own products, workaround, credit and evidence', () => {
  const finding = flaw({
    id: 'ACME-1',
    cve: null,
    severity: 'Medium',
    workaround: 'Turn it off.',
    credits: ['The red team'],
    exploited: { date: '2030-02-01', source: 'https://acme.test/report' },
  });
  show({ vulnerabilities: [finding, flaw()] }, [
    row('< 2', '2', 'Widget', { for: ['ACME-1'] }),
    row('< 2', '2', 'Gadget', { for: ['CVE-2030-1000'] }),
    row('none', '', 'Cloud'),
  ]);
  expect(screen.getByText('ACME-1').closest('tr').textContent).toBe(
    'ACME-1MediumExploited. DetailsExploited as of 1 Feb 2030. See the evidenceAffects: WidgetWorkaround: Turn it off.Credit: The red team',
  );
  expect(screen.getByText('ACME-1').closest('a')).toBeNull();
});

test.each([
  [2, 2],
  [3, 0],
])('of %i flaws, %i show all their facts at first', (length, open) => {
  const vulnerabilities = Array.from({ length }, (_, index) => flaw({ cve: `CVE-2030-${2000 + index}` }));
  expect(show({ vulnerabilities }).querySelectorAll('details[open]')).toHaveLength(open);
});

test('of 180 flaws, the worst few show and the rest are folded', () => {
  const many = Array.from({ length: 179 }, (_, index) => flaw({ cve: `CVE-2030-${2000 + index}` }));
  const rows = [
    ...show({ vulnerabilities: [...many, flaw({ rating: CRITICAL })] }).querySelectorAll('tbody tr'),
  ];
  expect(rows).toHaveLength(180);
  expect(rows.filter((each) => !each.closest('details'))).toHaveLength(6);
  expect(rows[0].textContent).toContain('CVE-2030-1000');
});

test('the history runs from the first release to the withdrawal', () => {
  const list = show({
    revisions: [{ date: '2030-03-09T04:00:00.000Z', summary: 'Raised.' }],
    withdrawn: { date: '2030-04-01T04:00:00.000Z', reason: 'Not reachable.' },
  }).querySelector('ol');
  expect([...list.children].map((item) => item.textContent)).toEqual([
    '1 Mar 2030 First published.',
    '9 Mar 2030 Raised.',
    expect.stringMatching(/^1 Apr 2030 Withdrawn: Not reachable/),
  ]);
});
