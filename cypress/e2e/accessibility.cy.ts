import { auditPage, expectAccessible, visitWithAxe } from '../support/accessibility';

for (const route of [...Cypress.env('ROUTES'), '/blog?q=nothing-matches']) auditPage(route);
auditPage('/no-such-page', 404);

it('the open menus meet WCAG 2.2 AA', () => {
  cy.viewport(375, 900);
  visitWithAxe('/');
  cy.get('[aria-controls=mainMenu]').click();
  cy.get('[aria-controls=servicesMenu]').click();
  expectAccessible();
});
