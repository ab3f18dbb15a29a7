import { PackageURL } from 'packageurl-js';

/** A package URL without its version. Null if the text is none. */
export function readPurl(text: string): string | null {
  try {
    const { type, namespace, name } = PackageURL.fromString(text);
    return new PackageURL(type, namespace, name).toString();
  } catch {
    return null;
  }
}

/** The package URL of a name as its ecosystem writes it, such as `@scope/name` or `group:artifact`. */
export function purlOf(type: string, name: string): string | null {
  const parts = name.split(type === 'maven' ? ':' : '/');
  return readPurl(`pkg:${type}/${parts.map(encodeURIComponent).join('/')}`);
}
