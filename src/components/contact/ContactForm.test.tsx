/** @jest-environment jsdom */
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { SiteContext } from '../layout/site';
import { ContactForm } from './ContactForm';

const VALUES = { Name: 'Asha Rao', Email: 'asha@example.com', Subject: 'A test', Message: 'வணக்கம்' };
const site = { company: { email: 'hello@firm.test', phone: '1', address: {} }, policies: [] };
const execute = jest.fn();
const field = (label) => screen.getByLabelText(label);
const values = () => Object.keys(VALUES).map((label) => field(label).value);
const script = () => document.querySelector('script:last-of-type');
const notice = () => screen.getByRole('status').textContent;
const keys = () => fetch.mock.calls.map(([, { headers }]) => headers['Idempotency-Key']);
const never = () => new Promise(() => {});
const reply = (status, json) => ({ ok: status === 200, status, json });

function fill(changes = {}) {
  return act(async () => {
    for (const [label, value] of Object.entries({ ...VALUES, ...changes })) {
      fireEvent.input(field(label), { target: { value } });
    }
  });
}

const submit = () => act(async () => void fireEvent.submit(screen.getByRole('form')));
const mount = () =>
  act(async () =>
    render(
      <SiteContext.Provider value={site}>
        <ContactForm />
      </SiteContext.Provider>,
    ),
  );

function finishLoading() {
  window.grecaptcha = { ready: (callback) => callback(), execute };
  return act(async () => void fireEvent.load(script()));
}

beforeEach(() => {
  sessionStorage.clear();
  Element.prototype.scrollIntoView = jest.fn();
  let tokens = 0;
  execute.mockReset().mockImplementation(async () => `token-${++tokens}`);
  global.fetch = jest.fn(async () => reply(200));
});

afterEach(async () => {
  delete window.grecaptcha;
  // A failed script is forgotten, which lets the next test start afresh.
  await act(async () => document.querySelectorAll('script').forEach((each) => fireEvent.error(each)));
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('posts the four fields and a token once, however often it is submitted, then clears', async () => {
  await mount();
  expect(script()).toBeNull();
  await fill();
  await submit();
  await submit();
  await finishLoading();
  await screen.findByText('Thanks for your message. Email sent successfully!');
  expect(execute.mock.calls).toEqual([['stand-in', { action: 'submitForm' }]]);
  expect(fetch.mock.calls).toMatchObject([
    ['/api/v1/send-mail', { method: 'POST', credentials: 'same-origin' }],
  ]);
  expect(JSON.parse(fetch.mock.calls[0][1].body)).toEqual({
    name: 'Asha Rao',
    fromaddress: 'asha@example.com',
    subject: 'A test',
    body: 'வணக்கம்',
    token: 'token-1',
  });
  expect([values(), sessionStorage.length]).toEqual([['', '', '', ''], 0]);
});

test('forgets a draft that is sent after the visitor has left', async () => {
  let answer;
  fetch.mockImplementation(() => new Promise((resolve) => (answer = resolve)));
  await mount();
  await fill();
  await submit();
  await finishLoading();
  await waitFor(() => expect(fetch).toHaveBeenCalled());
  cleanup();
  await act(async () => answer(reply(200)));
  await mount();
  expect(values()).toEqual(['', '', '', '']);
});

test('removes a captcha that arrives after the visitor has left', async () => {
  await mount();
  await fill();
  cleanup();
  await finishLoading();
  expect([script(), window.grecaptcha]).toEqual([null, undefined]);
});

test("ties the browser's own refusal to inline errors", async () => {
  await mount();
  await userEvent.click(screen.getByRole('button'));
  await waitFor(() => screen.getByRole('textbox', { name: 'Message', description: 'Enter your message.' }));
  expect(field('Message').getAttribute('aria-invalid')).toBe('true');
  expect(fetch).not.toHaveBeenCalled();
});

test.each([
  ['Email', 'asha@gmail', /like name@example/],
  ['Email', 'a..b@example.com', /like name@example/],
  ['Email', 'a@1.2', /like name@example/],
  ['Email', 'a@0x7f.0x1', /like name@example/],
  ['Subject', '   ', /Enter your subject/],
  ['Message', 'x'.repeat(20_001), /within 20,000/],
])('focuses a fault in %s that only the schema sees, and cuts nothing', async (name, value, description) => {
  await mount();
  await fill({ [name]: value });
  await submit();
  expect(document.activeElement).toBe(screen.getByRole('textbox', { name, description }));
  expect(field(name).value).toBe(value);
  expect(fetch).not.toHaveBeenCalled();
});

describe('a failure keeps the text and offers the address', () => {
  const untilAborted = (_, { signal }) => new Promise((_resolve, reject) => (signal.onabort = reject));

  async function expectFailure(text, outcome = 'was not sent') {
    await act(() => jest.advanceTimersByTimeAsync(35_000));
    expect(notice()).toContain(outcome);
    expect(screen.getByRole('alert').textContent).toBe(text);
    expect(values()).toEqual(Object.values(VALUES));
    expect(screen.getByRole('link').href).toBe('mailto:hello@firm.test');
    expect(screen.getByRole('button', { name: 'Send Message' }).disabled).toBe(false);
  }

  beforeEach(async () => {
    jest.useFakeTimers();
    await mount();
    await fill();
  });

  test('the script never comes, and sending never starts', async () => {
    await submit();
    expect(screen.queryByText('Sending...')).toBeNull();
    expect(screen.getByRole('button').textContent).toBe('Please wait...');
    await expectFailure('Recaptcha not loaded');

    const hanging = script().src;
    await submit();
    expect(script().src).not.toBe(hanging);
    await finishLoading();
    await screen.findByText(/^Thanks/);
    expect(screen.getAllByRole('alert')).toHaveLength(1);
  });

  test.each([
    ['the token never comes', () => execute.mockImplementation(never), 'Something went wrong!'],
    ['the captcha rejects with nothing', () => execute.mockRejectedValue(null), 'Something went wrong!'],
    [
      'the server never answers',
      () => fetch.mockImplementation(untilAborted),
      'Something went wrong!',
      'may have arrived',
    ],
    [
      'the message holds markup',
      () => fetch.mockResolvedValue(reply(502, async () => ({ message: '<b>No</b>' }))),
      'Error sending email: <b>No</b>',
    ],
    [
      'the reply is not JSON',
      () => fetch.mockResolvedValue(reply(502, async () => JSON.parse('<html>'))),
      'Error sending email: The server did not confirm your message (status 502).',
      'may have arrived',
    ],
    [
      'the function cannot tell',
      () => fetch.mockResolvedValue(reply(504, async () => ({ message: 'Late.', outcome: 'unknown' }))),
      'Error sending email: Late.',
      'may have arrived',
    ],
    [
      'the browser is offline',
      () => {
        jest.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
        fetch.mockRejectedValue(new TypeError());
      },
      'Something went wrong!',
    ],
  ])('%s', async (_, arrange, text, outcome = undefined) => {
    arrange();
    await finishLoading();
    await submit();
    await expectFailure(text, outcome);
  });
});

describe('a retry', () => {
  beforeEach(async () => {
    await mount();
    await fill();
    await finishLoading();
  });

  test('keeps its key and its doubt over a reload and a refusal, and the next message has neither', async () => {
    fetch.mockImplementationOnce(never).mockResolvedValueOnce(reply(403, async () => ({ message: 'No.' })));
    await submit();
    cleanup();
    await mount();
    expect([values(), notice()]).toEqual([
      Object.values(VALUES),
      expect.stringContaining('may have arrived'),
    ]);
    await submit();
    await finishLoading();
    expect(notice()).toContain('may have arrived');
    await submit();
    expect(notice()).toBe('');
    await fill();
    await submit();
    const [first, ...later] = keys();
    expect(later.map((key) => key === first)).toEqual([true, true, false]);
  });

  test('is a new message once the form has been emptied', async () => {
    fetch.mockRejectedValueOnce(new TypeError());
    await submit();
    await fill({ Name: '', Email: '', Subject: '', Message: '' });
    expect(notice()).toBe('');
    await fill();
    await submit();
    expect(new Set(keys()).size).toBe(2);
  });
});

test('shows no error on leaving a field of the emptied form', async () => {
  await mount();
  await fill();
  await finishLoading();
  await userEvent.type(field('Subject'), '{enter}');
  await screen.findByText(/^Thanks/);
  await userEvent.tab();
  expect(screen.queryByText(/^Enter your/)).toBeNull();
});

test.each(['{', 'null', '{"name":{},"body":7}'])('ignores the damaged draft %s', async (draft) => {
  sessionStorage.setItem('contact-draft', draft);
  await mount();
  expect(values()).toEqual(['', '', '', '']);
});

test('works with storage blocked', async () => {
  jest.spyOn(window, 'sessionStorage', 'get').mockImplementation(() => {
    throw new Error('Denied');
  });
  await mount();
  await fill();
  await finishLoading();
  await submit();
  expect(fetch).toHaveBeenCalledTimes(1);
});
