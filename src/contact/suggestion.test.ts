import fc from 'fast-check';
import { withSuggestion } from './suggestion';

const NOTHING = { subject: '', body: '' };
const START = { message: { name: '', fromaddress: '', ...NOTHING }, suggested: NOTHING };

/** The message after each step: a suggestion, or a function that stands for the visitor's edit. */
const after = (...steps) =>
  steps.reduce(
    (draft, step) =>
      typeof step === 'function'
        ? { ...draft, message: { ...draft.message, ...step(draft.message) } }
        : withSuggestion(draft, { ...NOTHING, ...step }),
    START,
  ).message;

test.each([
  ['a name', { name: 'Asha' }, 'B'],
  ['a subject', { subject: 'Mine' }, 'Mine'],
  ['a message', { body: 'About A.' }, 'A'],
])('the subject after typing %s and coming from another service', (_, typed, subject) => {
  expect(after({ subject: 'A' }, () => typed, { subject: 'B' })).toMatchObject({ ...typed, subject });
});

describe('answers', () => {
  const [first, second] = [
    { subject: 'A', body: 'Web\n- Roles? 3' },
    { subject: 'B', body: 'Web\n- Budget? $& more' },
  ];

  test('replace earlier ones where they stand, between the visitor’s own lines', () => {
    expect(after(first, ({ body }) => ({ body: `Hello\n${body}\nThanks` }), second)).toMatchObject({
      subject: 'B',
      body: `Hello\n${second.body}\nThanks`,
    });
  });

  test('that the visitor has reworded are kept, and not given again', () => {
    const reword = ({ body }) => ({ body: `${body} or 4` });
    expect(after(first, reword, first).body).toBe('Web\n- Roles? 3 or 4');
    expect(after(first, reword, second).body).toBe(`Web\n- Roles? 3 or 4\n\n${second.body}`);
  });

  test('come back after the visitor has deleted them', () => {
    expect(after(first, () => ({ body: 'Hello' }), first).body).toBe(`Hello\n\n${first.body}`);
  });

  test('never cost the visitor a character, wherever it was typed', () => {
    const lines = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '$') });
    fc.assert(
      fc.property(lines, lines, fc.nat(12), (one, other, at) => {
        const type = ({ body }) => ({ body: `${body.slice(0, at)}§${body.slice(at)}` });
        expect(after({ body: one }, type, { body: other }).body).toContain('§');
      }),
      { seed: 1 },
    );
  });
});
