/** @jest-environment jsdom */
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { highlightFirst } from '../article/highlight';
import { Prose } from './Prose';

const element = (tag, children, props = {}) => ({ tag, children, props });
const cell = (text, props) => element('td', [text], props);

function show(count) {
  const rows = Array.from({ length: count }, (_, index) => element('tr', [cell(`r${index + 1}.`)]));
  return render(<Prose body={[element('table', [element('tbody', rows)])]} />).container;
}

const onPage = () => [...document.querySelectorAll('tr:not(.offPage)')].map((row) => row.textContent);

test('ten rows need no pager', () => {
  show(10);
  expect(onPage()).toHaveLength(10);
  expect(screen.queryByRole('navigation')).toBeNull();
});

test('more rows are paged, and all stay in the document', async () => {
  show(22);
  await userEvent.click(screen.getByLabelText('Page 3'));
  expect(onPage()).toEqual(['r21.', 'r22.']);
  expect(document.querySelectorAll('tr')).toHaveLength(22);
  expect(screen.getAllByRole('option').map((option) => option.value)).toEqual(['10', '15', '20', '25', '30']);
  await userEvent.selectOptions(screen.getByRole('combobox'), '15');
  expect(onPage()).toHaveLength(15);
});

test('a search brings up the page of its match', () => {
  const container = show(22);
  act(() => void highlightFirst(container, 'r12.'));
  expect(onPage()[0]).toBe('r11.');
  expect(document.querySelector('tr:not(.offPage) mark').textContent).toBe('r12.');
});

test('the focus stays in the pager when its arrow reaches the end', async () => {
  show(12);
  await userEvent.click(screen.getByLabelText('Next page'));
  expect(document.activeElement).toBe(screen.getByLabelText('Page 2'));
});

test('each value is labelled with its own column, across spans', () => {
  const heading = (text, props) => element('th', [text], props);
  const head = element('thead', [
    element('tr', [heading('Device', { rowSpan: 2 }), heading('Version', { colSpan: 2 })]),
    element('tr', [heading('affected'), heading('fixed')]),
  ]);
  const body = element('tbody', [
    element('tr', [cell('Router', { rowSpan: 2 }), cell('1.0'), cell('1.1')]),
    element('tr', [cell('2.0'), cell('2.1')]),
  ]);
  render(<Prose body={[element('table', [head, body])]} />);
  expect(
    screen.getAllByRole('cell').map(({ dataset, textContent }) => `${dataset.label}: ${textContent}`),
  ).toEqual([
    'Device: Router',
    'Version affected: 1.0',
    'Version fixed: 1.1',
    'Version affected: 2.0',
    'Version fixed: 2.1',
  ]);
});
