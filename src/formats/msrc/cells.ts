import type { VersionCells } from '../../versions/facts';
import { buildLineOf } from '../../versions/vendor/fixes';
import { lineInName } from './builds';
import { isWindows, type Release } from './releases';

/** The version cells of a row: all before the build is affected, but for its hotpatches, of which the checker cannot tell. */
export function cellsFor(build: string, hotpatches: string[], { name, alias }: Release): VersionCells {
  // "Visual Studio 2022 version 17.10" is one line, and the others have fixes of their own.
  const named = /\(includes (\d+)/.exec(alias)?.[1] ?? lineInName(name);
  // The 5522 of Office's 16.0.5522.1000 rises every month, so a lower one is affected. A higher one may be another edition's.
  const series = named || isWindows(name) ? null : buildLineOf(build);
  const line = named ?? series?.slice(0, 2).join('.');
  const ranges = [...hotpatches, build].map((end, index) => {
    if (index > 0) return `> ${hotpatches[index - 1]}, < ${end}`;
    return line ? `${line}.x before ${end}` : `Before ${end}`;
  });
  return {
    affected: ranges.join('; '),
    fixed: build,
    unaffected: series ? `>= ${build}, <= ${series.join('.')}.x; other versions unknown` : '',
  };
}
