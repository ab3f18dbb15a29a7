/** @jest-environment jsdom */
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BlogList } from './BlogList';

const cards = Array.from({ length: 13 }, (_, index) => ({
  route: `/blog/${index}`,
  title: `Title ${index}`,
  description: '',
  date: '2025-06-20',
  categories: ['A'],
  cves: [],
  severity: null,
  picture: { src: `/${index}.svg` },
}));

beforeEach(() => {
  history.replaceState(null, '', '/blog');
  window.IntersectionObserver = class {
    observe() {}
    disconnect() {}
  };
});
afterEach(() => jest.useRealTimers());

test('a search index that fails to load is owned up to, and tried again', async () => {
  window.fetch = jest.fn().mockRejectedValue(new Error('offline'));
  render(<BlogList built={{ page: 1, cards: cards.slice(0, 12), total: 13 }} categories={['A']} />);
  expect(fetch).not.toHaveBeenCalled();

  await userEvent.type(screen.getByPlaceholderText('Search...'), '1');
  expect((await screen.findByRole('alert')).textContent).toContain('could not be loaded');

  fetch.mockResolvedValue({ json: async () => cards });
  await userEvent.type(screen.getByPlaceholderText('Search...'), '2');
  await screen.findByText('Title 12');
  expect(screen.getAllByRole('heading')).toHaveLength(1);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('while the visitor types, a picture that is there stays and a new one waits for a pause', () => {
  jest.useFakeTimers();
  render(<BlogList built={{ page: 1, cards: cards.slice(0, 2), total: 2 }} categories={['A']} />);
  const picturesAfter = (value, ms) => {
    fireEvent.change(screen.getByPlaceholderText('Search...'), { target: { value } });
    act(() => jest.advanceTimersByTime(ms));
    return [...document.images].map((image) => image.getAttribute('src'));
  };
  expect(picturesAfter('0', 300)).toEqual(['/0.svg']);
  expect(picturesAfter('', 300)).toEqual(['/0.svg']);
  expect(picturesAfter('t', 300)).toEqual(['/0.svg']);
  expect(picturesAfter('ti', 1000)).toEqual(['/0.svg', '/1.svg']);
});
