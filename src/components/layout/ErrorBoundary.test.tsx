/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import { ErrorBoundary } from './ErrorBoundary';

function Broken() {
  throw new Error('<b>No data</b>');
}

test('a page that throws shows the error page with the error as text', () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  render(
    <ErrorBoundary>
      <Broken />
    </ErrorBoundary>,
  );
  expect(screen.getByRole('heading').textContent).toBe('Unexpected Application Error!');
  expect(document.querySelector('pre').textContent).toBe('<b>No data</b>');
});
