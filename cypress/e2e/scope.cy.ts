import { expectAccessible, visitWithAxe } from '../support/accessibility';

const CLOUD = 'We would like to scope: Cloud Security.\n\nCloud Security\n- Which providers? AWS, Azure';

const control = (label: string) => cy.contains('main label', label).find('input');
const message = () => cy.get('[name=body]');
const subject = () => cy.get('[name=subject]');
const goOn = () => cy.contains('button', 'Continue to the form').click();
const expectInView = (selector: string) =>
  cy.get(selector).should(([element]) => {
    const { top, bottom } = element.getBoundingClientRect();
    expect([top > 0, bottom < Cypress.config('viewportHeight')]).to.deep.equal([true, true]);
  });

function scopeFrom(service: string, options = {}) {
  cy.visitHydrated(service, options);
  cy.contains('main a', 'Scope a test').click();
  cy.location('pathname').should('equal', '/scope');
}

function answerForCloud(options = {}) {
  scopeFrom('/services/apps/cloudfeatures-details-in-chennai', options);
  control('Cloud Security').should('be.checked');
  control('Azure').check();
  control('AWS').check();
}

it('turns the answers into the message, and sends only the four fields and the token', () => {
  cy.intercept('/api/v1/send-mail').as('send');
  answerForCloud();
  control('Yes').should('not.be.visible');
  control('By when?').type('<b>June</b>{enter}');
  goOn();
  const body = `${CLOUD}\n\nAbout the engagement\n- By when? <b>June</b>`;
  message().should('have.value', body);
  subject().should('have.value', 'Enquiry: Cloud Security');
  cy.get('[name=name]').type('Asha');
  cy.get('[name=fromaddress]').type('asha@example.com{enter}');
  cy.wait('@send').then(({ request }) => {
    expect(request.body).to.have.keys('name', 'fromaddress', 'subject', 'body', 'token');
    expect(request.body.body).to.equal(body);
  });
  message().should('have.value', '');
  cy.visitHydrated('/scope');
  control('Cloud Security').should('not.be.checked');
});

it('keeps a draft, and replaces only its own earlier answers', () => {
  cy.visitHydrated('/contact');
  subject().type('My own');
  message().type('Hello.');
  answerForCloud();
  goOn();
  message().should('have.value', `Hello.\n\n${CLOUD}`);
  cy.go('back');
  control('Azure').uncheck();
  goOn();
  message().should('have.value', `Hello.\n\n${CLOUD.replace(', Azure', '')}`);
  subject().should('have.value', 'My own');
});

it('gathers services across visits, and lets a tick and a choice be taken back', () => {
  answerForCloud();
  scopeFrom('/services/iot-details-in-chennai');
  control('Yes').check();
  cy.get('main blockquote').should('contain', 'AWS, Azure').and('contain', 'Has it shipped? Yes');
  control('Yes').click();
  cy.get('main blockquote').should('not.contain', 'Has it shipped?');
  control('IoT Security').uncheck();
  cy.reload().get('html[data-hydrated]');
  cy.get('main blockquote').should('have.text', CLOUD);
});

it('carries the answers over when storage is blocked', () => {
  answerForCloud({
    onBeforeLoad: (page: Window) => cy.stub(Object.getPrototypeOf(page.sessionStorage), 'setItem').throws(),
  });
  goOn();
  message().should('have.value', CLOUD);
});

it('has a plain way on to the form, in view on a phone', { viewportWidth: 375, viewportHeight: 667 }, () => {
  scopeFrom('/services/iot-details-in-chennai');
  expectInView('main a[href^="/contact"]');
  expectInView('main input:checked');
  cy.get('main label').first().should('contain', 'IoT Security');
  cy.contains('a', 'go straight to the contact form').click();
  expectInView('[name=name]');
  subject().should('have.value', 'Enquiry: IoT Security');
  message().should('have.value', '');
});

it('meets WCAG 2.2 AA with its questions open', () => {
  visitWithAxe('/scope');
  control('Cloud Security').check();
  control('IoT Security').check();
  expectAccessible();
});
