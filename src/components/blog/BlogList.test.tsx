/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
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
  picture: { src: '/a.svg' },
}));

test('a search index that fails to load is owned up to, and tried again', async () => {
  window.IntersectionObserver = class {
    observe() {}
    disconnect() {}
  };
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
