import { purlParts } from '../../advisory/purl';

/** OSV's name for each purl type. A distribution's packages are told apart by the purl's namespace. */
const ECOSYSTEMS = new Map([
  ['npm', 'npm'],
  ['cargo', 'crates.io'],
  ['golang', 'Go'],
  ['pypi', 'PyPI'],
  ['maven', 'Maven'],
  ['gem', 'RubyGems'],
  ['nuget', 'NuGet'],
  ['composer', 'Packagist'],
  ['hex', 'Hex'],
  ['pub', 'Pub'],
  ['cran', 'CRAN'],
  ['hackage', 'Hackage'],
  ['deb/debian', 'Debian'],
  ['deb/ubuntu', 'Ubuntu'],
  ['rpm/redhat', 'Red Hat'],
  ['rpm/almalinux', 'AlmaLinux'],
  ['rpm/rocky-linux', 'Rocky Linux'],
  ['rpm/rocky', 'Rocky Linux'],
  ['rpm/suse', 'SUSE'],
  ['rpm/opensuse', 'openSUSE'],
  ['rpm/mageia', 'Mageia'],
  ['rpm/openeuler', 'openEuler'],
]);

export interface OsvPackage {
  /** With the distribution's release where the purl gives it, as in `Debian:12`. */
  ecosystem: string;
  name: string;
  purl: string;
}

/** The package as OSV names it, or null when OSV has no ecosystem for it. */
export function osvPackage(typed: string | null): OsvPackage | null {
  const parts = typed ? purlParts(typed) : null;
  if (!parts) return null;
  const purl = parts.toString();
  const { type, namespace, name, qualifiers } = parts;
  const distribution = ECOSYSTEMS.get(`${type}/${namespace}`);
  if (distribution) {
    const release = /^(?:debian-(\d+)|ubuntu-(\d+\.\d+))/.exec(qualifiers?.distro ?? '');
    return { ecosystem: release ? `${distribution}:${release[1] ?? release[2]}` : distribution, name, purl };
  }
  const ecosystem = ECOSYSTEMS.get(type);
  if (!ecosystem) return null;
  const fullName = [namespace, name].filter(Boolean).join(type === 'maven' ? ':' : '/');
  return { ecosystem, name: type === 'pypi' ? fullName.replace(/[-_.]+/g, '-') : fullName, purl };
}
