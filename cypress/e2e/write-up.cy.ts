import { expectAccessible, visitWithAxe } from '../support/accessibility';

beforeEach(() => visitWithAxe('/blog/write-up'));

it('names a file, marks a line, and copies only the code', () => {
  cy.window().then((page) => cy.stub(page.navigator.clipboard, 'writeText').as('copy').resolves());
  cy.get('.marked-line').should('have.text', 'response.sendFile(path);\n');
  cy.contains('div', 'routes/export.js').find('button').click();
  cy.get('@copy').should('have.been.calledWith', 'const { path } = request.query;\nresponse.sendFile(path);');
});

it('keeps every label of a diagram inside its drawing, as text', () => {
  cy.get('.diagram svg').should('have.length', 2).and('contain', '<img src=x>');
  cy.get('.diagram text').each(([label]) => {
    const [inner, outer] = [label, label.closest('svg')].map((shape) => shape.getBoundingClientRect());
    expect(inner.left).to.be.at.least(outer.left);
    expect(inner.right).to.be.at.most(outer.right);
  });
  cy.contains('summary', 'Flowchart as text').click();
  cy.contains('li', 'A settings file → The relay').should('be.visible');
  expectAccessible();
  cy.viewport(320, 640);
  cy.get('html').should(([root]) => expect(root.scrollWidth).to.equal(root.clientWidth));
});

it("finds a diagram's label in its text", () => {
  cy.get('aside input').type('settings file{enter}');
  cy.get('.diagram li mark').should('be.visible');
});

it('opens a screenshot at full size, and gives the focus back', () => {
  cy.viewport(1440, 900);
  cy.get('figure a').click();
  cy.get('dialog img').should(([image]) =>
    expect([image.naturalWidth, image.width > 1400]).to.eql([2880, true]),
  );
  cy.focused().should('match', 'dialog [tabindex]');
  expectAccessible();
  cy.contains('dialog button', 'Actual size').click();
  cy.get('dialog img').should('have.prop', 'width', 2880);
  cy.contains('dialog button', 'Close').click();
  cy.get('dialog').should('not.exist');
  cy.focused().should('match', 'figure a');
});

it('keeps the height that a picture was given', () => {
  cy.get('img[alt="A low picture"]').should('have.css', 'height', '40px');
});

it("plays a video with the browser's controls", () => {
  cy.get('video').should('have.prop', 'controls', true).and('have.prop', 'duration', 6);
  cy.get('video').then(([video]) => Object.assign(video, { muted: true }).play());
  cy.get('video').should(([video]) => expect(video.currentTime).to.be.above(0));
});

it('serves a download so that it is saved, never shown', () => {
  cy.contains('a', 'the proof').then(([link]) =>
    cy
      .request(link.href)
      .its('headers')
      .should('include', { 'content-disposition': 'attachment', 'x-content-type-options': 'nosniff' }),
  );
});

it('shows indicators defanged, and hands them over live', () => {
  const live = '203.0.113.7\nhttps://evil.example/stage';
  cy.window().then((page) => cy.stub(page.navigator.clipboard, 'writeText').as('copy').resolves());
  cy.contains('pre', 'hxxps://evil[.]example/stage').find('a').should('not.exist');
  cy.contains('button', 'Copy live values').click();
  cy.get('@copy').should('have.been.calledWith', live);
  cy.contains('a', 'Download').click();
  cy.readFile(`${Cypress.config('downloadsFolder')}/indicators.txt`).should('equal', `${live}\n`);
});
