import { packageName, printPurl, readPurl } from '../../advisory/purl';

export interface OsvPackage {
  /** With the distribution's release where the purl gives it, as in `Debian:12`. */
  ecosystem: string;
  name: string;
  purl: string;
}

/** How OSV's schema spells a release. Red Hat's and SUSE's name a repository too, which no purl gives, so they stay bare. */
const RELEASES: Record<string, (release: string) => string> = {
  Debian: String,
  AlmaLinux: String,
  'Rocky Linux': String,
  Mageia: String,
  Alpine: (release) => `v${release}`,
  // Every second April brings a release with long-term support.
  Ubuntu: (release) => (/[02468]\.04$/.test(release) ? `${release}:LTS` : release),
};

/** The package as OSV names it, or null when OSV has no ecosystem for it. */
export function osvPackage(text: string | null): OsvPackage | null {
  const purl = readPurl(text);
  const family = purl?.ecosystem?.osv;
  if (!purl || !family) return null;
  const release = purl.release && RELEASES[family]?.(purl.release);
  const ecosystem = release ? `${family}:${release}` : family;
  return { ecosystem, name: packageName(purl), purl: printPurl(purl) };
}
