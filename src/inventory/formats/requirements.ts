import { unread, type Entry } from '../inventory';
import { purlOf } from '../purl';

const REQUIREMENT =
  /^([a-z\d][\w.-]*) *(?:\[[^\]]*\])? *(?:\(?((?:[<>]|[~!=]=)[^;()]*)\)?|(@ *[a-z+]+:\S+))? *(?:;.*)?$/i;
/** Options that bring in packages which this file does not list. */
const INCLUDE = /^(-[rce]|--requirement|--constraint|--editable)/;

export const hasSpecifier = (text: string): boolean => /^[\w.-]+ *(\[[^\]]*\])? *\(?([<>]|[~!=]=)/.test(text);

/** Reads a line of requirements.txt, or gives null when it is something else. */
export function readRequirement(text: string, line: number): Entry[] | null {
  if (INCLUDE.test(text)) {
    return [unread(`Line ${line}`, text, 'It points at another file or project. Check that one too.')];
  }
  if (/^--?[a-z]/.test(text)) return [];
  const [, name, specifier, address] = REQUIREMENT.exec(text.replace(/\s*(\s--hash.*|\\)$/, '')) ?? [];
  if (!name) return null;
  const given = (specifier ?? address ?? '').trim();
  const version = /^===? *([^\s,*]+)$/.exec(given)?.[1] ?? given;
  return [{ label: name, version, purl: purlOf('pypi', name), line }];
}
