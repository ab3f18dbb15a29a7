import { purlOf } from '../../advisory/purl';
import type { Described } from '../inventory';

const REQUIREMENT =
  /^([a-z\d][\w.-]*) *(?:\[[^\]]*\])? *(?:\(?((?:[<>]|[~!=]=)[^;()]*)\)?|(@ *[a-z+]+:\S+))? *(?:;.*)?$/i;

/** An option that brings in packages which the file does not list, or a package that is given by its address. */
export const pointsElsewhere = (text: string): boolean =>
  /^(?:-[rce]|--requirement|--constraint|--editable|[a-z+]+:\/\/|\.{1,2}\/)/.test(text);

export const hasSpecifier = (text: string): boolean => /^[\w.-]+ *(\[[^\]]*\] *)?\(?([<>]|[~!=]=)/.test(text);

/** Reads a line of requirements.txt, or gives null when it is something else. */
export function readRequirement(text: string): Described[] | null {
  if (/^--?[a-z]/.test(text)) return [];
  // In a mixed list, a lone word with a dotted number, such as nginx-1.21.1, is no Python package.
  if (/^[\w.-]+-\d+\.\d[\w.-]*$|^[^<>=]*; *\d/.test(text)) return null;
  const [, name, specifier, address] = REQUIREMENT.exec(text.replace(/\s--?[a-z].*/i, '').trim()) ?? [];
  if (!name) return null;
  // An address may hold a token, and says nothing of the version.
  const given = address ? '' : (specifier ?? '').trim();
  const version = /^===? *([^\s,*]+)$/.exec(given)?.[1] ?? given;
  return [{ label: name, version, purl: purlOf('pypi', name) }];
}
