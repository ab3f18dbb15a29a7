import { auditPage } from '../support/accessibility';

// The owner's own pages, drafts included, as scripts/e2e.ts found them in the build.
for (const route of Cypress.env('ROUTES')) auditPage(route);
