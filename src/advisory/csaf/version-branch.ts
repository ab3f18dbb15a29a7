import { compareVersions } from '../versions/compare';
import type { Bound } from '../versions/range';
import type { Span } from '../versions/span';

export interface VersionBranch {
  category: 'product_version' | 'product_version_range';
  name: string;
}

/** The comparison for one bound. The top of `12.x` has no number of its own, so it is written against 13. */
function constraint({ version, inclusive }: Bound, sign: '<' | '>'): string {
  if (version.release.at(-1) !== Infinity) return `${sign}${inclusive ? '=' : ''}${version.text}`;
  const next = version.release
    .slice(0, -1)
    .map((part, index, line) => part + Number(index === line.length - 1));
  return `${sign}${inclusive ? '' : '='}${next.join('.')}`;
}

/** A span as one version, or as a range in CSAF's vers-like form: `>=12.2.3|<=12.2.14`. */
export function versionBranch({ range: { from, to }, fix }: Span): VersionBranch {
  if (from && !from.wildcard && from.version.text === to?.version.text) {
    return { category: 'product_version', name: from.version.text };
  }
  const endsAtFix = fix && (!to || (to.wildcard && compareVersions(fix, to.version) === -1));
  const end = endsAtFix ? `<${fix.text}` : to && constraint(to, '<');
  const name = [from && constraint(from, '>'), end].filter(Boolean).join('|');
  return { category: 'product_version_range', name: name || 'vers:all/*' };
}
