import { auditPage } from '../support/accessibility';

auditPage('/blog/pasted');

it('shows pasted text as it was meant', () => {
  cy.visitHydrated('/blog/pasted');
  cy.get('article').should('contain', '2.*, 3.*').and('contain', 'width*height*4').and('contain', '>= 2.0.0');
  cy.get('article a[href*="bad.example"]').should('not.exist');
  cy.get('a[href="https://vendor.example/fix"]').should('have.attr', 'rel', 'nofollow');
  cy.get('h2#risk').should('have.text', 'Who is at risk');
  cy.get('article [role=note] .eyebrow').should((labels) =>
    expect([...labels].map((label) => label.textContent).join()).to.equal(
      'note,tip,important,warning,caution,danger',
    ),
  );
});

it('lays formulas out as mathematics, and scrolls a wide one', () => {
  cy.viewport(320, 640);
  cy.visitHydrated('/blog/pasted');
  cy.get('article').should('contain', 'It cost $5 and then $6, and reads $HOME/$USER.');
  cy.get('mfrac').should(([{ children }]) => {
    const [above, below] = [...children].map((part) => part.getBoundingClientRect());
    expect(above.bottom).to.be.at.most(below.top);
  });
  cy.get('[aria-label=Formula]')
    .first()
    .should('have.attr', 'tabindex', '0')
    .and(([frame]) => expect(frame.scrollWidth).to.be.above(frame.clientWidth));
});
