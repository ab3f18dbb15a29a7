import { compareVersions } from './compare';
import { splitList, type Range } from './range';
import { parseVersion, tidy, type Version } from './version';

/** The versions that a `fixed` cell names, oldest first. None when it is advice, such as "Apply the patch". */
export function parseFixes(text: string): Version[] {
  const bare = tidy(text)
    .replace(/^(?:up(?:grade|date) to|fixed in) |\.$/gi, '')
    .replace(/(?:>=|≥) ?|,? (?:and|or) (?:later|newer|above|higher)\b|\+(?=$|[,; ])/gi, '');
  const fixes = splitList(bare).map(parseVersion);
  return fixes.every((fix) => fix !== null) ? fixes.sort((a, b) => compareVersions(a, b) ?? 0) : [];
}

/**
 * Whether a range says that this fix is itself affected. `12.x` and `all versions` name no last
 * affected version, so a fix may end them; and `12.0.0+security-01` comes after `12.0.0`.
 */
export function contradicts(fix: Version, { from, to }: Range): boolean {
  const low = from ? compareVersions(fix, from.version) : 1;
  if (low === 0 && !from?.wildcard) return from?.inclusive ?? false;
  if (low === -1 || low === null || !to || to.wildcard) return false;
  const high = compareVersions(fix, to.version);
  return high === -1 || (high === 0 && to.inclusive);
}

/** A patch leaves the version number as it was, so the number cannot show whether it is there. */
export function isPatchAdvice(text: string): boolean {
  return /^(?:apply|install)\b.*\b(?:patch|hotfix)/i.test(text);
}
