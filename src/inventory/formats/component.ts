import { readPurl } from '../../advisory/purl';
import { unread, type Entry } from '../inventory';
import { readCpe } from '../match/identifiers';

/** What a table's row or an SBOM says of one thing. Whatever it leaves out is empty or missing. */
export interface Component {
  name?: string;
  /** Its vendor, Maven group or npm scope. */
  group?: string;
  version?: string;
  purl?: string;
  cpes?: string[];
}

export const isIdentifier = (text: string): boolean => /^(?:pkg|cpe):/i.test(text);

export function identifiersAmong(texts: string[]): Pick<Component, 'purl' | 'cpes'> {
  return {
    purl: texts.find((text) => /^pkg:/i.test(text)),
    cpes: texts.filter((text) => /^cpe:/i.test(text)),
  };
}

const withoutPrefix = (version: string): string => version.replace(/^(v|go|\d+:)/, '');

function namesOf({ name, group }: Component): string[] {
  return name ? [group?.startsWith('@') ? `${group}/${name}` : name] : [];
}

export function readComponent(component: Component, place: string): Entry[] {
  const { purl: text = '', version: given = '' } = component;
  const cpes = (component.cpes ?? []).filter(readCpe);
  const cpe = readCpe(cpes[0] ?? null);
  const names = namesOf(component);
  const purl = text ? readPurl(text) : null;
  if (purl) {
    // Where the purl and the version field disagree, either may be what is installed, so both are checked.
    const inPurl = purl.version ?? '';
    const disagree = given && inPurl && withoutPrefix(given) !== withoutPrefix(inPurl);
    const version = given || inPurl || (cpe?.version ?? '');
    return [{ label: text, version, ...(disagree && { otherVersions: [inPurl] }), purl: text, cpes, names }];
  }
  const [label = cpes[0]] = names;
  const problems = text ? [unread(place, text, 'This is not a purl like pkg:npm/name@1.2.3.')] : [];
  if (!label) return text ? problems : [unread(place, '', 'It names no product.')];
  const inCpe = cpe ? [cpe.product, `${cpe.vendor} ${cpe.product}`] : [];
  const version = given || (cpe?.version ?? '');
  return [{ label, version, cpes, names: inCpe, vendor: component.group }, ...problems];
}
