/** The headings of the site's own screens, which its search finds too. */
export const ADVISORIES_SCREEN = {
  title: 'Advisories',
  lead: 'Every vulnerability we have written about, how severe it is, and whether your version is affected.',
};

export const PRODUCTS_SCREEN = {
  title: 'Advisories by product',
  lead: 'Each product that our advisories name has a page and a feed, so you can follow only what you run.',
};

export const INVENTORY_SCREEN = {
  title: 'Check an inventory',
  lead: 'Which of our advisories hit you? Check everything you run at once, from an SBOM or an asset list. It happens in your browser, and your list is never sent.',
};
