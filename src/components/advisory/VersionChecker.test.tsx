/** @jest-environment jsdom */
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { advisory, flaw, row } from '../../../tests/support/advisory';
import { VersionChecker } from './VersionChecker';

const answers = () =>
  [...screen.getByRole('status').children].map((answer) =>
    answer.textContent
      .replace(/ Read as .*?\d\.(?!\d)/, '')
      .trim()
      .replace(/ +/g, ' '),
  );
const rowsOnly = (...affected) => ({ advisory: null, affected });

async function ask(version) {
  await userEvent.clear(screen.getByLabelText('Version'));
  await userEvent.type(screen.getByLabelText('Version'), `${version}{enter}`);
  await waitFor(() => expect(answers()).not.toEqual([]), { timeout: 10_000 });
  return answers();
}

test('a lone product needs no choosing, and an edit withdraws the answer', async () => {
  render(<VersionChecker findings={rowsOnly(row('< 2.0', '2.0'))} />);
  expect(await ask('2.0')).toEqual([
    expect.stringMatching(/^Not affected by this advisory. This version has the fix/),
  ]);
  await userEvent.type(screen.getByLabelText('Version'), '-rc1');
  expect(answers()).toEqual([]);
});

test('the answer follows rows that are edited after the question', async () => {
  const { rerender } = render(<VersionChecker findings={rowsOnly(row('< 2.0', '2.0'))} />);
  await ask('2.0');
  rerender(<VersionChecker findings={rowsOnly(row('< 2.1', '2.1'))} />);
  expect(answers()).toEqual([]);
  await waitFor(() => expect(answers()).toEqual(['Affected. Move to 2.1.']));
});

test('an answer is whole: each flaw, its condition, its workaround and the writer’s advice', async () => {
  const findings = {
    advisory: advisory({
      action: 'One patch is not enough.',
      vulnerabilities: [flaw({ workaround: 'Turn the portal off.' }), flaw({ cve: 'CVE-2030-1001' })],
    }),
    affected: [
      row('< 2.0', '2.0', 'Widget', {
        for: ['CVE-2030-1000'],
        when: 'the portal is on',
        purl: 'pkg:pypi/widget',
      }),
      row('< 2.5', '2.5', 'Widget', { for: ['CVE-2030-1001'], purl: 'pkg:pypi/widget' }),
    ],
  };
  render(<VersionChecker findings={findings} />);
  expect(await ask('2.0rc1')).toEqual([
    'Affected. Move to 2.5. CVE-2030-1000: Affected when the portal is on. Move to 2.0. CVE-2030-1001: Affected. Move to 2.5. ' +
      'Workaround for CVE-2030-1000: Turn the portal off. The advisory’s advice: One patch is not enough.',
  ]);
  expect((await ask('2.5'))[0]).toMatch(/^Not affected.*One patch is not enough.$/);
});

test('across the site, every advisory that names the product answers, the worst first', async () => {
  const articles = [
    { route: '/blog/old', title: 'Old', ...rowsOnly(row('< 2.0', '2.0')) },
    { route: '/blog/other', title: 'Other', ...rowsOnly(row('< 9.0', '9.0', 'Gadget Pro')) },
    { route: '/blog/new', title: 'New', ...rowsOnly(row('< 3.0', '3.0')) },
  ];
  global.fetch = async () => ({ json: async () => articles });
  render(<VersionChecker />);
  const picker = screen.getByLabelText('Product');
  await userEvent.type(picker, 'widget');
  expect(await ask('2.5')).toEqual([
    'Affected. Move to 3.0. New',
    expect.stringMatching(/^Not affected.* Old$/),
  ]);
  expect([...picker.list.options].map(({ value }) => value)).toEqual(['Gadget Pro', 'Widget']);
  expect(screen.getByText('New').getAttribute('href')).toBe('/blog/new');

  await userEvent.clear(picker);
  await userEvent.type(picker, 'gadget');
  expect(await ask('10.0')).toEqual([
    expect.stringMatching(/^Cannot tell.*Did you mean Gadget Pro\? Other$/),
  ]);
});

test('nothing typed can be submitted', () => {
  const { container } = render(<VersionChecker findings={rowsOnly(row('< 2.0'))} />);
  expect([...new FormData(container.querySelector('form'))]).toEqual([]);
});
