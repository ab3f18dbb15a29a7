/** The addresses on this site that a page links to or loads. */
function addressesOn(site, route) {
  const page = site.page(route);
  const attributes = (name) =>
    page.querySelectorAll(`[${name}]`).map((element) => element.getAttribute(name));
  const candidates = attributes('srcset').flatMap((set) =>
    set.split(',').map((candidate) => candidate.trim().split(' ')[0]),
  );
  const social = page.querySelector('meta[property="og:image"]').getAttribute('content');
  const base = site.origin + route;
  return [...attributes('href'), ...attributes('src'), ...candidates, social]
    .filter((address) => URL.canParse(address, base))
    .map((address) => new URL(address, base))
    .filter(({ origin }) => origin === site.origin);
}

const described = (route, addresses) => addresses.map(({ href }) => `${route} links to ${href}`);

export function brokenLinks(site, route) {
  const broken = addressesOn(site, route).filter(({ pathname }) => !site.follow(pathname));
  return described(route, broken);
}

export function brokenAnchors(site, route) {
  const broken = addressesOn(site, route).filter(
    ({ pathname, hash }) => hash && !site.follow(pathname)?.includes(`id="${decodeURI(hash.slice(1))}"`),
  );
  return described(route, broken);
}
