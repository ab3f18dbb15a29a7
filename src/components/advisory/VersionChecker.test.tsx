/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { row } from '../../../tests/support/advisory';
import { VersionChecker } from './VersionChecker';

const answers = () => [...screen.getByRole('status').children].map((answer) => answer.textContent);

test('a lone product needs no choosing, and an edit withdraws the answer', async () => {
  render(<VersionChecker sources={[{ affected: [row('< 2.0', '2.0')] }]} />);
  await userEvent.type(screen.getByLabelText('Version'), '2.0{enter}');
  await screen.findByText('Not affected by this advisory.');
  await userEvent.type(screen.getByLabelText('Version'), '-rc1');
  expect(answers()).toEqual([]);
});

test('every advisory that names the product answers, the worst first', async () => {
  const sources = [
    { route: '/blog/old', title: 'Old', affected: [row('< 2.0', '2.0')] },
    { route: '/blog/other', title: 'Other', affected: [row('< 9.0', '9.0', 'Gadget')] },
    {
      route: '/blog/new',
      title: 'New',
      advisory: { action: 'Then restart.' },
      affected: [row('< 3.0', '3.0')],
    },
  ];
  render(<VersionChecker sources={sources} />);
  await userEvent.selectOptions(screen.getByLabelText('Product'), 'Widget');
  await userEvent.type(screen.getByLabelText('Version'), '2.5{enter}');
  await screen.findByText('Affected.');
  expect(answers()).toEqual([
    'Affected. Move to 3.0. Then restart. New',
    expect.stringMatching(/^Not affected.* Old$/),
  ]);
  expect(screen.getByText('New').getAttribute('href')).toBe('/blog/new');
});

test('nothing typed can be submitted', () => {
  const { container } = render(<VersionChecker sources={[{ affected: [row('< 2.0')] }]} />);
  expect([...new FormData(container.querySelector('form'))]).toEqual([]);
});

test('with no versions there is no form', () => {
  expect(render(<VersionChecker sources={[{ affected: [] }]} />).container.innerHTML).toBe('');
});
