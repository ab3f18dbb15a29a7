/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import { advisory, CRITICAL, flaw } from '../../../tests/support/advisory';
import { AdvisorySummary } from './AdvisorySummary';

const show = (fields) => render(<AdvisorySummary advisory={advisory(fields)} />).container.textContent;

test('gives the worst score, what to do and a way to the corrections', () => {
  const text = show({
    action: 'Upgrade <now>.',
    vendorLink: 'https://acme.test/fix',
    patchLink: 'https://acme.test/fix',
    revisions: [{ date: '2030-03-09T04:00:00.000Z', summary: 'The fix is now 5.2.' }],
    vulnerabilities: [flaw({ severity: 'Low' }), flaw({ rating: CRITICAL, kevAdded: '2030-03-02' })],
  });
  for (const words of ['Acme: Widget', '9.8 Critical', '1 known exploited', 'Upgrade <now>.', 'What changed'])
    expect(text).toContain(words);
  expect(screen.getByText('Get the patch').href).toBe('https://acme.test/fix');
  expect(screen.queryByText('Vendor’s advisory')).toBeNull();
});

test('a bare id claims nothing', () => {
  expect(show({})).not.toMatch(/exploited|What to do|What changed|null/);
});

test('a round-up does not give every product to one vendor', () => {
  expect(
    show({ products: ['Widget', 'Gadget'], vulnerabilities: [flaw(), flaw({ vendor: 'Bolt' })] }),
  ).not.toContain('Acme');
});

test('a withdrawn advisory gives its reason, and no severity or advice', () => {
  const text = show({
    action: 'Upgrade.',
    withdrawn: { date: '2030-04-01T04:00:00.000Z', reason: 'It cannot be reached.' },
    vulnerabilities: [flaw({ rating: CRITICAL })],
  });
  expect(text).toContain('Withdrawn on 1 Apr 2030It cannot be reached.');
  expect(text).not.toMatch(/Critical|Upgrade/);
});
