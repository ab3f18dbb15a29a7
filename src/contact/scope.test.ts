import { scopeMessage } from './scope';

const ask = (question, choices = []) => ({ question, choices });
const services = [
  { route: '/web', title: 'Web', scopeQuestions: [ask('Roles?'), ask('Sign-in?', ['Password', 'Code'])] },
  { route: '/api', title: 'API', scopeQuestions: [ask('Roles?')] },
];
const general = { route: '/scope', title: 'General', scopeQuestions: [ask('When?')] };

test('no answers make no message', () => {
  expect(scopeMessage(services, general, { '/scope When?': ['  '] })).toEqual({ subject: '', body: '' });
});

test('a message leaves out an unticked service, a skipped question and a choice that is no longer offered', () => {
  const answers = {
    services: ['/web', '/removed'],
    '/web Sign-in?': ['Code', 'Removed', 'Password'],
    '/api Roles?': ['3'],
    '/scope When?': [' June '],
  };
  expect(scopeMessage(services, general, answers)).toEqual({
    subject: 'Enquiry: Web',
    body: 'We would like to scope: Web.\n\nWeb\n- Sign-in? Password, Code\n\nGeneral\n- When? June',
  });
});
