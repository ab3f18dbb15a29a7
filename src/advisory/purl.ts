import { PackageURL } from 'packageurl-js';

/** A package URL's parts, or null when it is not one. */
export function purlParts(purl: string): PackageURL | null {
  try {
    return PackageURL.fromString(purl);
  } catch {
    return null;
  }
}
