import { navigate } from '@reach/router';

function isDecodable(text: string): boolean {
  try {
    decodeURI(text);
    return true;
  } catch {
    return false;
  }
}

/** Replaces the two kinds of address on which Gatsby's router would stop with an error. */
export function correctAddress(): void {
  const { pathname, search, hash } = location;
  // The host serves the not-found page at /404 too, but Gatsby finds its data only under the file's name.
  if (/^\/404\/?$/.test(pathname)) void navigate('/404.html', { replace: true });
  else if (!isDecodable(hash)) void navigate(pathname + search, { replace: true });
}
