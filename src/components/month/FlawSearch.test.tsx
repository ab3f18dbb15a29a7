/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { toStatement } from '../../advisory/statement';
import { toVulnerability, flawSchema } from '../../pipeline/frontmatter/flaw';
import { AdvisoryDetails } from '../advisory/AdvisoryDetails';

const id = (number) => `CVE-2030-${1000 + number}`;
const vulnerabilities = Array.from({ length: 25 }, (_, number) =>
  toVulnerability(
    flawSchema.cast({
      cve: id(number),
      title: `A flaw in part ${number}`,
      exploited: number === 20 ? {} : null,
    }),
  ),
);
const row = (device, update, numbers) =>
  toStatement({ device, affected: '< 2', fixed: '2', update, for: numbers.map(id) });
const statements = [row('Door 10 22H2', 'KB5000001', [1, 2]), row('Door 11 24H2', 'KB5000002', [2, 3])];

const shown = () =>
  [...document.querySelectorAll('tbody tr:not(.offPage) th')].map((cell) => cell.textContent);
beforeEach(() => {
  render(<AdvisoryDetails advisory={{ vulnerabilities }} statements={statements} csafPath="/a.json" />);
});

test('holds every flaw, and shows ten, the exploited first', () => {
  expect(document.querySelectorAll('tbody tr')).toHaveLength(25);
  expect(shown()).toEqual([20, 0, 1, 2, 3, 4, 5, 6, 7, 8].map(id));
});

test.each([
  ['cve‑2030‑1024', [24]],
  ['exploited', [20]],
  ['door 10', [1, 2]],
  ['door 10 24H2', []],
  ['kb5000002', [2, 3]],
])('finds %j, from any page', async (query, numbers) => {
  await userEvent.click(screen.getByRole('button', { name: 'Page 2' }));
  await userEvent.type(screen.getByLabelText('Search the flaws'), query);
  expect(shown()).toEqual(numbers.map(id));
  expect(screen.getByRole('status').textContent).toBe(`${numbers.length} of 25 flaws match.`);
});
