import { unread, type Entry } from '../inventory';
import { describePurl } from '../purl';

/** What a table's row or an SBOM says of one thing. Whatever it leaves out is empty or missing. */
export interface Component {
  name?: string;
  /** Its vendor, Maven group or npm scope. */
  group?: string;
  version?: string;
  purl?: string;
}

const withoutPrefix = (version: string): string => version.replace(/^(v|\d+:)/, '');

function namesOf({ name, group }: Component): string[] {
  if (!name) return [];
  if (group?.startsWith('@')) return [`${group}/${name}`];
  return group ? [name, `${group} ${name}`, `${group}:${name}`] : [name];
}

export function readComponent(component: Component, place: string, line?: number): Entry[] {
  const { purl = '', version = '' } = component;
  const names = namesOf(component);
  const parsed = purl ? describePurl(purl) : null;
  if (parsed) {
    // Where the purl and the version field disagree, either may be what is installed, so both are checked.
    const disagree = version && parsed.version && withoutPrefix(version) !== withoutPrefix(parsed.version);
    const versions = disagree ? [version, parsed.version] : [version || parsed.version];
    return versions.map((each) => ({ label: purl, version: each, purl, names, line }));
  }
  const [label, ...others] = names;
  const problems = purl ? [unread(place, purl, 'This is not a purl like pkg:npm/name@1.2.3.')] : [];
  if (label) return [{ label, version, names: others, line }, ...problems];
  return purl ? problems : [unread(place, version, 'It names no product.')];
}
