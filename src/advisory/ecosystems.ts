import type { SchemeName } from '../versions/schemes/scheme';

/** A package registry or a distribution. */
export interface Ecosystem {
  /** How its purls start: a type, and for a distribution the namespace too. */
  purl: string;
  /** Its name in OSV, without a release. */
  osv?: string;
  /** The order of its versions. Without one, the vendor scheme applies. */
  scheme?: SchemeName;
  /** Other words for it: in a purl's namespace, or in a CVE record's `collectionURL` or `versionType`. */
  otherNames?: string[];
  /** Its packages' names are always in lower case. */
  isLowerCase?: true;
  /** How many numbers name a distribution's release. 1 unless given: 9.4 is RHEL 9, but 22.04 is Ubuntu 22.04. */
  releaseNumbers?: number;
  codenames?: Record<string, string>;
}

// prettier-ignore
export const ECOSYSTEMS: Ecosystem[] = [
  { purl: 'npm', osv: 'npm', scheme: 'semver', otherNames: ['npmjs'] },
  { purl: 'cargo', osv: 'crates.io', scheme: 'semver', otherNames: ['crates'] },
  { purl: 'golang', osv: 'Go', scheme: 'semver' },
  { purl: 'pypi', osv: 'PyPI', scheme: 'pep440', otherNames: ['python'], isLowerCase: true },
  { purl: 'maven', osv: 'Maven', scheme: 'maven' },
  { purl: 'cpan', scheme: 'cpan' },
  { purl: 'gem', osv: 'RubyGems', otherNames: ['rubygems'] },
  { purl: 'nuget', osv: 'NuGet' },
  { purl: 'composer', osv: 'Packagist', otherNames: ['packagist'], isLowerCase: true },
  { purl: 'hex', osv: 'Hex', isLowerCase: true },
  { purl: 'pub', osv: 'Pub', isLowerCase: true },
  { purl: 'cran', osv: 'CRAN' },
  { purl: 'hackage', osv: 'Hackage' },
  { purl: 'deb/debian', osv: 'Debian', scheme: 'debian', isLowerCase: true, codenames: {
    wheezy: '7', jessie: '8', stretch: '9', buster: '10', bullseye: '11', bookworm: '12', trixie: '13', forky: '14' } },
  { purl: 'deb/ubuntu', osv: 'Ubuntu', scheme: 'debian', isLowerCase: true, releaseNumbers: 2, codenames: {
    trusty: '14.04', xenial: '16.04', bionic: '18.04', focal: '20.04', jammy: '22.04', kinetic: '22.10', lunar: '23.04',
    mantic: '23.10', noble: '24.04', oracular: '24.10', plucky: '25.04', questing: '25.10', resolute: '26.04' } },
  { purl: 'deb', scheme: 'debian', isLowerCase: true },
  { purl: 'rpm/redhat', osv: 'Red Hat', scheme: 'rpm', otherNames: ['rhel'] },
  { purl: 'rpm/almalinux', osv: 'AlmaLinux', scheme: 'rpm', otherNames: ['alma'] },
  { purl: 'rpm/rocky-linux', osv: 'Rocky Linux', scheme: 'rpm', otherNames: ['rocky'] },
  { purl: 'rpm/suse', osv: 'SUSE', scheme: 'rpm', otherNames: ['sles'], releaseNumbers: 2 },
  { purl: 'rpm/opensuse', osv: 'openSUSE', scheme: 'rpm', releaseNumbers: 2 },
  { purl: 'rpm/mageia', osv: 'Mageia', scheme: 'rpm' },
  { purl: 'rpm/openeuler', osv: 'openEuler', scheme: 'rpm', releaseNumbers: 2 },
  { purl: 'rpm', scheme: 'rpm' },
  { purl: 'apk/alpine', osv: 'Alpine', isLowerCase: true, releaseNumbers: 2 },
];

/** The ecosystem of a purl's type and namespace: `rpm` and `rhel` give Red Hat, and `rpm` and `acme` any RPM. */
export function ecosystemOf(type: string, namespace = ''): Ecosystem | undefined {
  const word = namespace.toLowerCase();
  return ECOSYSTEMS.find(
    ({ purl, otherNames }) =>
      purl === type ||
      purl === `${type}/${word}` ||
      (purl.startsWith(`${type}/`) && otherNames?.includes(word)),
  );
}

/** A distribution's release, in one spelling: `debian-12.5`, `bookworm` and `12` are all Debian's `12`. */
export function releaseIn(text: string, ecosystem?: Ecosystem): string | null {
  const words = text.toLowerCase().split(/[^a-z]+/);
  const named = Object.entries(ecosystem?.codenames ?? {}).find(([codename]) => words.includes(codename));
  const numbers = /\d+(?:\.\d+)*/.exec(text)?.[0].split('.');
  return named?.[1] ?? numbers?.slice(0, ecosystem?.releaseNumbers ?? 1).join('.') ?? null;
}

/** The release that a package was built for: 12 for `3.1-2+deb12u1`, and 9 for `3.1-2.el9`. */
export function releaseOfVersion(version: string): string | undefined {
  return /[.+~](?:deb|el)(\d+)/.exec(version)?.[1];
}
