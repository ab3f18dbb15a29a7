/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { FlawList } from './FlawList';

const row = (number, vendor, fields) => ({
  ids: [`CVE-2030-${number}`],
  title: 'A flaw',
  route: '/blog/a',
  date: '2030-03-01T04:00:00.000Z',
  vendor,
  products: [],
  productAliases: [],
  severity: null,
  rating: null,
  exploited: null,
  ...fields,
});
const rows = [
  row(10000, 'Acme', { severity: 'High', rating: { version: '4.0', score: 8.6 }, exploited: { day: '' } }),
  row(9000, 'Zenith', { title: 'Zenith’s portal', products: ['Gadget'], productAliases: ['Gizmo'] }),
  row(2000, 'ACME', { severity: 'Critical', foundByUs: true }),
];
const ids = () =>
  screen.queryAllByRole('link', { name: /^CVE/ }).map((link) => Number(link.textContent.slice(9)));
const choose = (label, option) => userEvent.selectOptions(screen.getByLabelText(label), option);

beforeEach(() => {
  history.replaceState(null, '', '/advisories');
  render(<FlawList built={{ listRoute: '/advisories', page: 1, rows, total: 3, hasOwnFindings: true }} />);
});

test('sorts ids as numbers, and severities worst first and then in reverse', async () => {
  await userEvent.click(screen.getByRole('button', { name: 'Vulnerability' }));
  expect(ids()).toEqual([2000, 9000, 10000]);
  await userEvent.click(screen.getByRole('button', { name: 'Severity' }));
  expect(ids()).toEqual([2000, 10000, 9000]);
  await userEvent.click(screen.getByRole('button', { name: 'Severity' }));
  expect(ids()).toEqual([9000, 10000, 2000]);
  expect(screen.getByRole('columnheader', { name: 'Severity' }).getAttribute('aria-sort')).toBe('ascending');
  expect(location.search).toBe('?sort=severity');
});

test('filters work together, and stand in the address', async () => {
  await choose('Vendor', 'Acme');
  expect(ids()).toEqual([10000, 2000]);
  await choose('Exploitation', 'Known exploited');
  expect(ids()).toEqual([10000]);
  await choose('Severity', 'Critical');
  expect(screen.getByRole('status').textContent).toBe('Showing 0 of 3');
  expect(location.search).toBe('?severity=Critical&vendor=Acme&exploited=yes');
});

test('the firm’s own findings are marked, and can be chosen', async () => {
  expect(screen.getByText('Found by us').closest('tr').textContent).toContain('CVE-2030-2000');
  await choose('Found by', 'Us');
  expect([ids(), location.search]).toEqual([[2000], '?found=us']);
});

test('flaws with no score can be found', async () => {
  await choose('Severity', 'Not scored');
  expect(ids()).toEqual([9000]);
});

test.each(['CVE 2030 9000', 'cve‑2030‑9000', 'cve20309000', "portal zenith's", 'gizmo'])(
  'a search for "%s" finds its flaw',
  async (query) => {
    await userEvent.click(screen.getByLabelText('Search'));
    await userEvent.paste(query);
    expect(ids()).toEqual([9000]);
  },
);
