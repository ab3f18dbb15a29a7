import { groupBy, uniq } from 'es-toolkit';
import { compareNames, groupByName } from '../../advisory/products';
import { groupsOf } from '../../text/groups-of';
import type { Note } from '../draft/types';
import { DOUBTS, fixReader, type Fix } from './builds';
import { cellsFor } from './cells';
import type { Entry } from './document';
import { releaseOf, type Release } from './releases';

/** An `affected` row, under the keys that a writer would type. */
export interface MonthRow {
  device: string;
  affected: string;
  fixed: string;
  unaffected?: string;
  update: string;
  for: string[];
}

export interface ReleaseRows {
  release: Release;
  rows: MonthRow[];
  /** The pages that Microsoft gives in place of a build. */
  buildLists: string[];
  notes: Note[];
}

type FlawFix = Fix & { flaw: string; host: string | null };

/** `KB1, KB2`, or for a part of Windows `KB1 on Windows 10 1809, Windows Server 2019; KB2 on …`. */
function updatesOf(fixes: FlawFix[]): string {
  const pairs = fixes.flatMap(({ remedies, host }) => remedies.flatMap(({ kb }) => (kb ? { kb, host } : [])));
  const named = Object.entries(groupBy(pairs, ({ kb }) => kb)).map(([kb, group]) => {
    const hosts = uniq(group.flatMap(({ host }) => host ?? []));
    return hosts.length > 0 ? `${kb} on ${hosts.sort(compareNames).join(', ')}` : kb;
  });
  return named.sort().join(pairs.some(({ host }) => host) ? '; ' : ', ');
}

function rowOf(release: Release, fixes: FlawFix[]): MonthRow {
  const { build = null, hotpatches = [] } = fixes[0] ?? {};
  const row = { device: release.name, update: updatesOf(fixes), for: uniq(fixes.map(({ flaw }) => flaw)) };
  if (build) return { ...row, ...cellsFor(build, hotpatches, release) };
  const fixed = fixes.some(({ remedies }) => remedies.length > 0) ? 'Install the update' : '';
  return { ...row, affected: 'Not stated', fixed };
}

/** One row for each release and fixed build. The release with the most flaws comes first. */
export function rowsOf(entries: Entry[]): ReleaseRows[] {
  const listed = entries.flatMap(({ id, products }) =>
    products.map(({ name, remedies }) => ({ flaw: id, release: releaseOf(name), remedies })),
  );
  const releases = groupByName(listed, ({ release }) => release.name).map((own) => {
    const [{ release }] = own;
    const readFix = fixReader(
      release,
      own.flatMap(({ remedies }) => remedies),
    );
    const fixes = groupsOf(own, (each) => [each.flaw, each.release.host]).map((group) => ({
      ...readFix(group.flatMap(({ remedies }) => remedies)),
      flaw: group[0].flaw,
      host: group[0].release.host,
    }));
    const rows = groupsOf(fixes, ({ build, hotpatches }) => [build, hotpatches])
      .map((group) => rowOf(release, group))
      .sort((a, b) => b.for.length - a.for.length);
    const notes = uniq(fixes.flatMap(({ doubt }) => doubt ?? [])).map((doubt) => ({
      about: release.name,
      text: DOUBTS[doubt],
      risk: 'answer' as const,
    }));
    const builds = own.flatMap(({ remedies }) => remedies.map(({ build }) => build));
    const buildLists = uniq(builds.filter((build) => /^https:\/\/[\w./?=&#%-]+$/.test(build)));
    return { release, rows, buildLists, notes, count: fixes.length };
  });
  return releases.sort((a, b) => b.count - a.count || compareNames(a.release.name, b.release.name));
}
