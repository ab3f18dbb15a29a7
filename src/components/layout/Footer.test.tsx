/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import { Footer } from './Footer';
import { SiteContext } from './site';

test('a column with no links has no heading', () => {
  const company = { email: 'a@b.test', phone: '1', address: {}, social: [], navigation: { footer: [] } };
  const site = { company, services: [], pages: [], policies: [{ title: 'Terms', route: '/terms' }] };
  render(
    <SiteContext.Provider value={site}>
      <Footer />
    </SiteContext.Provider>,
  );
  expect(screen.getAllByRole('heading').map(({ textContent }) => textContent)).toEqual(['Policies']);
});
