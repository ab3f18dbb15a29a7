/** @jest-environment jsdom */
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { highlightFirst } from '../article/highlight';
import { Prose } from './Prose';

function show(count) {
  const rows = Array.from({ length: count }, (_, index) => ({
    tag: 'tr',
    children: [{ tag: 'td', children: [`r${index + 1}.`] }],
  }));
  return render(<Prose body={[{ tag: 'table', children: [{ tag: 'tbody', children: rows }] }]} />).container;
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
