/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import { advisory, advisoryArticle, CRITICAL, flaw } from '../../../tests/support/advisory';
import { AdvisorySummary } from './AdvisorySummary';

const show = (fields) =>
  render(<AdvisorySummary {...advisoryArticle({ advisory: advisory(fields) })} />).container;

test('gives the score, its meaning, the deadline and the patch', () => {
  const { textContent } = show({
    action: 'Upgrade <now>.',
    vendorLink: 'https://acme.test/fix',
    patchLink: 'https://acme.test/fix',
    vulnerabilities: [
      flaw({ rating: CRITICAL, scoredBy: 'Acme', kevAdded: '2030-03-02', kevDue: '2030-03-23' }),
    ],
  });
  for (const text of [
    '9.8 Critical',
    'CVSS 3.1 base score by Acme',
    'No account is needed',
    'Upgrade <now>.',
  ]) {
    expect(textContent).toContain(text);
  }
  expect(textContent).toContain('CISA listed it on 2 Mar 2030, with a deadline of 23 Mar 2030');
  expect(screen.getByText('Get the patch').href).toBe('https://acme.test/fix');
  expect(screen.queryByText('Vendor’s advisory')).toBeNull();
});

test('a bare id claims nothing', () => {
  const { textContent } = show({});
  expect(textContent).toContain('CVE-2030-1000 Not scored');
  expect(textContent).not.toMatch(/exploited|What to do|CVSS|null/);
});
