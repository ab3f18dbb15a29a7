/** An absolute address in the strict form that CSAF and Atom require. Browsers leave `|` and the like as typed. */
export function toUri(link: string, base: string): string {
  const { href, hostname } = new URL(link, base);
  // Only an IPv6 host may keep its brackets.
  const start = hostname.startsWith('[') ? href.indexOf(']') + 1 : 0;
  const rest = href.slice(start).replace(/[^\w\-.~:/?#@!$&'()*+,;=%]|%(?![\da-f]{2})/gi, encodeURIComponent);
  return (
    href.slice(0, start) + rest.replace(/#.*/, (fragment) => `#${fragment.slice(1).replaceAll('#', '%23')}`)
  );
}

/** A writer's link as a URI, unless it is absent or no address at all, such as a bare `https://`. */
export function optionalUri(link: string | null, base: string): string | undefined {
  return link && URL.canParse(link, base) ? toUri(link, base) : undefined;
}
