/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { advisory, advisoryArticle, CRITICAL, flaw, HIGH_V4 } from '../../../tests/support/advisory';
import { entriesOf } from '../../advisory/listing';
import { FlawList } from './FlawList';

const article = (vendor, fields) =>
  advisoryArticle({ advisory: advisory({ vendor, vulnerabilities: [flaw(fields)] }) });
const entries = entriesOf([
  article('Acme', { cve: 'CVE-2030-10000', rating: HIGH_V4, kevAdded: '2030-03-02' }),
  article('Zenith', { cve: 'CVE-2030-9000' }),
  article('ACME', { cve: 'CVE-2030-2000', rating: CRITICAL }),
  advisoryArticle({ advisory: null }),
]);
const ids = () => screen.queryAllByRole('link').map((link) => Number(link.textContent.slice(9)));
const choose = (label, option) => userEvent.selectOptions(screen.getByLabelText(label), option);

beforeEach(() => render(<FlawList entries={entries} />));

test('sorts ids as numbers, and scores worst first and then in reverse', async () => {
  await userEvent.click(screen.getByRole('button', { name: 'Vulnerability' }));
  expect(ids()).toEqual([2000, 9000, 10000]);
  await userEvent.click(screen.getByRole('button', { name: 'Severity' }));
  expect(ids()).toEqual([2000, 10000, 9000]);
  await userEvent.click(screen.getByRole('button', { name: 'Severity' }));
  expect(ids()).toEqual([9000, 10000, 2000]);
  expect(screen.getByRole('columnheader', { name: 'Severity' }).getAttribute('aria-sort')).toBe('ascending');
});

test('filters work together', async () => {
  await choose('Vendor', 'Acme');
  expect(ids()).toEqual([10000, 2000]);
  await choose('Exploitation', 'Known exploited');
  expect(ids()).toEqual([10000]);
  await choose('Severity', 'Critical');
  expect(screen.getByRole('status').textContent).toBe('Showing 0 of 3');
});

test('flaws with no score can be found', async () => {
  await choose('Severity', 'Not scored');
  expect(ids()).toEqual([9000]);
});
