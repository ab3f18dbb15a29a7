import { releaseIn, type Ecosystem } from '../../advisory/ecosystems';
import { printPurl, purlOf, readPurl } from '../../advisory/purl';

/** A record's own purl, without what names one build: its version, architecture and the like. */
export function packageOnly(text: string): string | null {
  const purl = readPurl(text);
  const distro = purl?.qualifiers.distro;
  return (
    purl &&
    printPurl({ ...purl, version: undefined, subpath: undefined, qualifiers: distro ? { distro } : {} })
  );
}

/** Such as `12`, `v3.18`, `22.04:LTS`, `Enterprise Linux 9` or `enterprise_linux:9::appstream`. */
export const isMainRelease = (text: string): boolean =>
  /^(?:enterprise.)?(?:linux.)?v?[\d.]+(?::LTS|::\w+)?$/i.test(text);

/**
 * A distribution's package in one release, as `pkg:deb/debian/vim?distro=debian-12`. A stream with fixes of its own
 * keeps its whole name, as in `distro=ubuntu-pro-18.04-lts`, so that it stays a product of its own.
 */
export function purlInRelease(ecosystem: Ecosystem, name: string, release: string): string | null {
  const stream = release
    .toLowerCase()
    .match(/[a-z\d.]+/g)
    ?.join('-');
  return packageOnly(
    purlOf(ecosystem.purl, name, isMainRelease(release) ? releaseIn(release, ecosystem) : stream),
  );
}
