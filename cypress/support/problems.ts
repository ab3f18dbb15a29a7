// Fails every test that causes a console error, a hydration error, a policy violation or a call to an outside host.
let problems: string[] = [];
let excusesConsole = false;

const FIXTURE_MAP = 'https://www.openstreetmap.org/export/embed';

/** For a test that causes a problem on purpose: waits for it, and excuses it. */
function expectProblem(pattern: RegExp): void {
  cy.wrap(null, { log: false })
    .should(() => expect(problems.join('\n'), 'problems').to.match(pattern))
    .then(() => {
      problems = problems.filter((problem) => !pattern.test(problem));
    });
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress types its commands this way.
  namespace Cypress {
    interface Chainable {
      expectProblem: typeof expectProblem;
      /** For the rest of this test, errors in the console fail nothing. */
      excuseConsoleErrors(): void;
    }
  }
}

Cypress.Commands.add('expectProblem', expectProblem);
Cypress.Commands.add('excuseConsoleErrors', () => void (excusesConsole = true));

// React reports a hydration error as an uncaught one, which fails the test by itself, or through the console.
Cypress.on('window:before:load', (page) => {
  const log = page.console.error;
  page.console.error = (...parts: unknown[]): void => {
    if (!excusesConsole) problems.push(`Console error: ${parts.map(String).join(' ')}`);
    log(...parts);
  };
  page.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
    problems.push(`Policy violation: ${effectiveDirective} blocked ${blockedURI}`);
  });
});

beforeEach(() => {
  problems = [];
  excusesConsole = false;
  // Nothing leaves this machine. A spec's own intercept is tried before this one.
  cy.intercept({ url: /^https?:\/\/(?!(localhost|127\.0\.0\.1)[:/])/ }, (request) => {
    // The fixture's map may ask after the test has left its page.
    const map = Cypress.$('iframe[title^="Map"]').prop('src');
    if (request.url === map || request.url.startsWith(FIXTURE_MAP)) request.alias = 'map';
    else problems.push(`Call to an outside host: ${request.url}`);
    request.reply({ headers: { 'content-type': 'text/html' }, body: '<!doctype html><title>Stub</title>' });
  });
});

// The check joins the test's own body, because a failure in afterEach would skip the rest of the spec.
beforeEach(function () {
  const test = this.currentTest;
  const body = test?.fn as (() => void) | undefined;
  if (!test || !body) return;
  test.fn = function (): void {
    body.call(this);
    cy.then(() => expect(problems.join('\n'), 'problems').to.equal(''));
  };
});

export {};
