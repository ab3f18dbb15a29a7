/** An absolute address in the strict form that CSAF and Atom require. Browsers leave `|` and the like as typed. */
export function toUri(link: string, base: string): string {
  const { href, origin } = new URL(link, base);
  const start = href.startsWith(origin) ? origin.length : 0;
  const rest = href.slice(start).replace(/[^\w\-.~:/?#@!$&'()*+,;=%]|%(?![\da-f]{2})/gi, encodeURIComponent);
  return (
    href.slice(0, start) + rest.replace(/#.*/, (fragment) => `#${fragment.slice(1).replaceAll('#', '%23')}`)
  );
}
