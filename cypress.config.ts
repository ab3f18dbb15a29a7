import { defineConfig } from 'cypress';

export default defineConfig({
  // Cypress otherwise strips the policy header, and may rewrite inline scripts so that their hashes fail.
  experimentalCspAllowList: [
    'default-src',
    'script-src',
    'script-src-elem',
    'frame-src',
    'child-src',
    'form-action',
  ],
  modifyObstructiveCode: false,
  viewportWidth: 1280,
  viewportHeight: 800,
  defaultCommandTimeout: 10_000,
  // The default scrolls an element to the top, under the fixed header.
  scrollBehavior: 'center',
  fixturesFolder: false,
  e2e: { baseUrl: 'http://localhost:8888' },
});
