/** @jest-environment jsdom */
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ask } from './ask';
import { InventoryCheck } from './InventoryCheck';

// jsdom has no workers, and these tests need to choose when each reply comes. Cypress covers the real one.
jest.mock('./ask', () => ({ ask: jest.fn(), startWorker: jest.fn() }));

const reportOn = (name, source = { text: `${name} 1.0` }) => ({
  source,
  report: { summary: name, sections: {}, missed: [], unread: [] },
  toRemember: JSON.stringify({ source, confirmed: [], seen: [] }),
});

let replies;
beforeEach(() => {
  replies = [];
  localStorage.clear();
  jest.restoreAllMocks();
  Element.prototype.scrollIntoView = () => {};
  ask.mockImplementation(
    (question, onProgress) => new Promise((reply) => replies.push({ question, onProgress, reply })),
  );
});

async function submit(text) {
  fireEvent.change(screen.getByRole('textbox'), { target: { value: text } });
  await userEvent.click(screen.getByRole('button', { name: 'Check the list' }));
}

test('shows progress, and ignores a late answer to an earlier list', async () => {
  render(<InventoryCheck />);
  await submit('First 1.0');
  await submit('Second 1.0');
  act(() => replies[1].onProgress({ done: 250, total: 5000 }));
  expect(screen.getByRole('progressbar', { name: /Checking 5,000 products/ }).value).toBe(250);
  await act(async () => replies[1].reply(reportOn('Second')));
  await act(async () => replies[0].reply(reportOn('First')));
  expect(screen.queryByText('Second')).not.toBeNull();
  expect(screen.queryByText('First')).toBeNull();
});

test('checks a long paste as a file, and keeps it out of the box', () => {
  render(<InventoryCheck />);
  const clipboardData = { getData: () => 'Gate 1.0\n'.repeat(5000) };
  expect(fireEvent.paste(screen.getByRole('textbox'), { clipboardData })).toBe(false);
  expect(replies[0].question.source.content.size).toBe(45_000);
});

test('says so when the browser will not remember the list', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  render(<InventoryCheck />);
  await userEvent.click(screen.getByRole('checkbox'));
  await submit('Gate 1.0');
  await act(async () => replies[0].reply(reportOn('Gate')));
  expect(screen.getByRole('alert').textContent).toContain('it is not remembered');
  expect(screen.getByRole('checkbox').checked).toBe(false);
});

test('keeps a remembered list when the advisories cannot be loaded', async () => {
  const saved = JSON.stringify({ source: { text: 'Gate 1.0' }, confirmed: [], seen: [] });
  localStorage.setItem('remembered-inventory', saved);
  render(<InventoryCheck />);
  await act(async () => replies[0].reply({ problem: 'No connection.' }));
  expect(screen.getByRole('alert').textContent).toBe('No connection.');
  expect(localStorage.getItem('remembered-inventory')).toBe(saved);
});

test('asks before another list takes the remembered one’s place', async () => {
  const first = reportOn('Gate');
  const second = reportOn('Parts', { name: 'bom.json', content: { items: [], unread: [] } });
  localStorage.setItem('remembered-inventory', first.toRemember);
  render(<InventoryCheck />);
  await act(async () => replies[0].reply(first));
  expect(screen.queryByText(/remembers another list/)).toBeNull();

  for (const [index, choice, kept] of [
    [1, 'Keep the other list', first],
    [2, 'Replace it', second],
  ]) {
    await userEvent.upload(screen.getByLabelText('Choose a file'), new File(['{}'], 'bom.json'));
    await act(async () => replies[index].reply(second));
    expect(localStorage.getItem('remembered-inventory')).toBe(first.toRemember);
    await userEvent.click(screen.getByRole('button', { name: choice }));
    expect(localStorage.getItem('remembered-inventory')).toBe(kept.toRemember);
    expect(screen.queryByText(/remembers another list/)).toBeNull();
  }
});
