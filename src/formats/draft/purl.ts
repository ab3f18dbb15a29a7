import { printPurl, readPurl as purlParts } from '../../advisory/purl';

/** A package URL without its version. Null if the text is none. */
export function readPurl(text: string): string | null {
  const parts = purlParts(text);
  return parts && printPurl({ ...parts, version: undefined, qualifiers: {}, subpath: undefined });
}

/** The package URL of a name as its ecosystem writes it, such as `@scope/name` or `group:artifact`. */
export function purlOf(type: string, name: string): string | null {
  const parts = name.split(type === 'maven' ? ':' : '/');
  return readPurl(`pkg:${type}/${parts.map(encodeURIComponent).join('/')}`);
}
