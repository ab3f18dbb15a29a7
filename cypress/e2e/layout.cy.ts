const { TAB } = Cypress.Keyboard.Keys;
const servicesButton = () => cy.get('[aria-controls=servicesMenu]');

const protocol = (command, params) =>
  cy.then(() => Cypress.automation('remote:debugger:protocol', { command, params }));

/** A real key press: Cypress's own `type` would not activate a button. */
function pressEnter() {
  const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };
  protocol('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
  protocol('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
}

it('opens the services menu under the mouse', () => {
  cy.visitHydrated('/');
  cy.get('#servicesMenu')
    .should('not.be.visible')
    .parent()
    .as('item')
    .trigger('pointerover', { pointerType: 'mouse' });
  cy.get('#servicesMenu a').should('have.length.at.least', 2).contains('Cloud Security').click();
  cy.location('pathname').should('equal', '/services/cloud-security-in-chennai');
  cy.get('#servicesMenu').should('not.be.visible');
});

it('works the services menu by keyboard', () => {
  cy.visitHydrated('/');
  cy.get('header')
    .contains('a', /^Services$/)
    .focus();
  cy.press(TAB);
  pressEnter();
  servicesButton().should('have.attr', 'aria-expanded', 'true');
  cy.press(TAB);
  cy.focused().should('contain', 'Cloud Security').trigger('keydown', { key: 'Escape' });
  servicesButton().should('have.focus').and('have.attr', 'aria-expanded', 'false');
});

it('works the mobile menu', () => {
  cy.viewport(375, 700).visitHydrated('/');
  cy.get('#mainMenu').should('not.be.visible');
  cy.get('[aria-controls=mainMenu]').click();
  servicesButton().click();
  cy.get('#servicesMenu').contains('IoT Security').click();
  cy.location('pathname').should('equal', '/services/iot-details-in-chennai');
  cy.get('#mainMenu').should('not.be.visible');
});

it('keeps the header on one line, with its whole logo, from 320 px up', () => {
  cy.visitHydrated('/');
  for (const width of [320, 375, 959, 1000]) {
    // The frame's scroll bar is no part of a phone's width.
    cy.viewport(width, 700).get('html').invoke('css', 'overflow', 'hidden');
    cy.get('header')
      .first()
      .should('have.prop', 'offsetHeight', 76)
      .find('img')
      .should('have.css', 'width', '200px');
  }
});

it('fixes the header past 100 px, and the logo returns to the top', () => {
  cy.visitHydrated('/');
  cy.scrollTo(0, 101);
  cy.get('header').should('have.css', 'position', 'fixed');
  cy.scrollTo(0, 100);
  cy.get('header').should('not.have.css', 'position', 'fixed');
  cy.scrollTo(0, 900);
  cy.get('header img')
    .should('have.css', 'width', '200px')
    .and('have.css', 'height', '54px')
    .click({ scrollBehavior: false });
  cy.window().its('scrollY').should('equal', 0);
});

it('shows the spinner while a page loads', () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  cy.intercept('/page-data/about/*', () => held);
  cy.visitHydrated('/');
  cy.get('[role=progressbar]').should('not.be.visible');
  cy.get('header').contains('About Us').click();
  cy.get('[role=progressbar]')
    .should('be.visible')
    .and('have.prop', 'offsetWidth', 100)
    .then(() => release());
  cy.title().should('match', /^About Us/);
  cy.get('[role=progressbar]').should('not.be.visible');
});

it('counts up from zero once a counter is in view', () => {
  cy.visitHydrated('/counter');
  cy.contains('dl div', 'Flaws Fixed').find('dd').as('figure').should('have.text', '900');
  const seen = [];
  cy.get('@figure').then(([figure]) => {
    const note = () => seen.push(parseInt(figure.querySelector('span').textContent));
    new MutationObserver(note).observe(figure, { subtree: true, childList: true, characterData: true });
    figure.scrollIntoView({ block: 'center' });
  });
  cy.wrap(seen).should(() => {
    expect([seen[0], seen.at(-1)]).to.deep.equal([0, 900]);
    expect(seen).to.deep.equal(seen.toSorted((a, b) => a - b));
  });
  cy.get('@figure').should('have.text', '900');
});

it('opens and closes an answer of the FAQ', () => {
  cy.visitHydrated('/services');
  cy.get('details').first().as('question').should('not.have.attr', 'open');
  cy.get('@question').find('summary').click();
  cy.get('@question').should('have.attr', 'open');
  cy.get('summary').then(([summary]) => summary.focus());
  pressEnter();
  cy.get('@question').should('not.have.attr', 'open');
});

it('answers an unknown address with the not-found page', () => {
  cy.visitHydrated('/blog/no-such-page', { failOnStatusCode: false });
  cy.contains('Oops! page not found.');
  cy.get('main img').should('have.css', 'width', '500px');
  cy.contains('a', 'go back').click();
  cy.location('pathname').should('equal', '/');
});

it('shows the error page when a page cannot be drawn', () => {
  cy.intercept('/page-data/about/*', (request) => {
    delete request.headers['if-none-match'];
    request.continue(({ body }) => void (body.result.data.page = null));
  });
  cy.visitHydrated('/');
  cy.get('header').contains('About Us').click();
  cy.get('h1').should('have.text', 'Unexpected Application Error!');
  cy.expectProblem(/TypeError/);
  cy.get('header').contains('Blog').click();
  cy.title().should('match', /^Blog/);
});

it('keeps the services list in place while a link below it is pressed', () => {
  cy.viewport(375, 800).visitHydrated('/');
  cy.get('[aria-controls=mainMenu]').click();
  servicesButton().click();
  cy.get('header')
    .contains('a', 'Blog')
    .should('be.visible')
    .then(([link]) => {
      // Cypress shows the page in a scaled frame, and a real press needs the window's own coordinates.
      const frame = window.top.document.querySelector('.aut-iframe').getBoundingClientRect();
      const { left, top } = link.getBoundingClientRect();
      const scale = frame.width / 375;
      const press = {
        x: frame.left + (left + 20) * scale,
        y: frame.top + (top + 20) * scale,
        button: 'left',
        clickCount: 1,
      };
      protocol('Input.dispatchMouseEvent', { type: 'mousePressed', ...press });
      protocol('Input.dispatchMouseEvent', { type: 'mouseReleased', ...press });
    });
  cy.location('pathname').should('equal', '/blog');
});

it("returns to the reader's place on Back from an anchor", () => {
  cy.visitHydrated('/privacy-policy');
  cy.scrollTo(0, 300);
  cy.get('nav[aria-label="Table of contents"]').contains('Your rights').click({ scrollBehavior: false });
  cy.window().its('scrollY').should('be.above', 1000);
  cy.go('back');
  cy.window().its('scrollY').should('equal', 300);
});
