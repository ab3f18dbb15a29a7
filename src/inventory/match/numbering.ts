import type { Product, Statement } from '../../advisory/model';

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** In 10.0.26100.6899 the third number names the product. A browser's 128.0.6613.84 only counts upwards. */
const hasBuildLine = ([major = 0, , build = 0, revision]: number[]): boolean =>
  major < 40 && build >= 1000 && revision !== undefined;

/** Below this, a number beside a build may be a release's name, as 1809 and 2019 are. */
const LOWEST_LONE_BUILD = 2100;

/** How a product's versions start, as far as its rows show. */
export interface Numbering {
  /** Such as 10, 0, 26100. */
  builds: number[][];
  /** Where there are no builds: 13 for macOS Ventura, and 7, 4 for "PowerShell 7.4". */
  lines: number[][];
}

export function numberingOf(product: Product, rows: Statement[]): Numbering {
  const named = rows.flatMap(({ fixes, ranges }) => [
    ...fixes,
    ...ranges.flatMap(({ lower, upper }) => [lower?.version ?? '', upper?.version ?? '']),
  ]);
  const versions = [...new Set(named)].map((text) => numbersIn(/\d+(?:\.\d+)*/.exec(text)?.[0] ?? ''));
  const builds = versions.filter(hasBuildLine).map((numbers) => numbers.slice(0, 3));
  const inName = numbersIn(/\d+\.\d+/.exec(product.name)?.[0] ?? '');
  const lines = versions.map((numbers) => numbers.slice(0, numbers[0] === inName[0] ? 2 : 1));
  return { builds, lines: builds.length > 0 ? [] : lines.filter((line) => line.length > 0) };
}

export function isOnAnyLine(version: string, { lines }: Numbering): boolean {
  const numbers = numbersIn(version);
  return lines.some((line) => line.every((number, index) => numbers[index] === number));
}

/** The version as the rows spell it, if it is one of the product's builds: "10.0 (26100)" gives 10.0.26100. */
export function asBuild(version: string, { builds }: Numbering): string | undefined {
  if (builds.length === 0) return undefined;
  const bare = version.replace(/\b(?:\d\dH\d|version|os|build|v(?=\d))/gi, '');
  const numbers = numbersIn(bare);
  const large = numbers.findIndex((number) => number >= LOWEST_LONE_BUILD);
  const at = large < 0 || large > 2 ? 2 : large;
  const line = builds.find(
    ([major, minor, build]) =>
      numbers[at] === build && (at < 2 || (numbers[0] === major && numbers[1] === minor)),
  );
  if (!line) return undefined;
  const [revision] = numbers.slice(at + 1).filter((number) => number !== numbers[at]);
  const isOnlyNumbers = /^[\d\s.()]+$/.test(bare) && bare.split('.').length <= 4;
  return isOnlyNumbers ? [...line, ...(revision === undefined ? [] : [revision])].join('.') : version;
}

/** Of several versions, those that could be a product's: not "24H2", a system's build, or the hardware's "V2.0". */
export function likelyOf(versions: string[], { builds }: Numbering): string[] {
  if (versions.length < 2) return versions;
  const hasFirmware = versions.some((version) => /^\d+\.\d+\.\d+ Build/i.test(version));
  const isLikely = (version: string): boolean =>
    !(hasFirmware && /^v\d\.\d+$/i.test(version)) &&
    /\d[.u]\d/i.test(version) &&
    (builds.length > 0 || !/^\d\d?\.\d\.\d{5}\b(?:\.\d+)?$/.test(version));
  const isMissing = (version: string): boolean => !/\d/.test(version) || /^[<>]/.test(version);
  return versions.some(isLikely) ? versions.filter((each) => isLikely(each) || isMissing(each)) : versions;
}
