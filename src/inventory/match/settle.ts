import { groupsOf } from '../../text/groups-of';
import type { Described } from '../inventory';
import type { Candidates } from './candidates';
import { asBuild, isOnAnyLine, likelyOf, type Numbering } from './numbering';
import type { Subject } from './subjects';

/** An article that answers for an item. */
export interface Hit {
  subject: Subject;
  /** Each is judged, and the worst answer stands. An empty one stands for a version that was not given. */
  versions: string[];
  /** The article names the item's family or package, but not this release of it. */
  isOtherRelease?: boolean;
}

/** The products that some version fits. One article's rows show how a product is numbered in all of them. */
function fitting(subjects: Subject[], fits: (numbering: Numbering) => string[]): Hit[] {
  const fit = subjects.flatMap(({ key, numbering }) => fits(numbering).map((version) => ({ key, version })));
  const byProduct = new Map(groupsOf(fit, ({ key }) => key).map((same) => [same[0].key, same]));
  return subjects.flatMap((subject) => {
    const versions = byProduct.get(subject.key)?.map(({ version }) => version);
    return versions ? [{ subject, versions: [...new Set(versions)] }] : [];
  });
}

const isUnnumbered = ({ numbering }: Subject): boolean =>
  numbering.builds.length + numbering.lines.length === 0;

/** Settles by its versions which products an item is. Where they fit several, all answer. */
export function settle({ exact, family, distant }: Candidates, item: Described): Hit[] {
  const own = [item.version, ...(item.otherVersions ?? [])];
  const nearby = item.nearbyVersions ?? [];
  const asBuilds = (numbering: Numbering): string[] =>
    [...own, ...nearby].flatMap((version) => asBuild(version, numbering) ?? []);
  const asGiven = (subject: Subject): Hit => ({
    subject,
    versions: [own, nearby].flatMap((versions) => likelyOf(versions, subject.numbering)),
  });

  const byBuild = fitting(exact, asBuilds);
  if (byBuild.length > 0)
    return exact.map((subject) => byBuild.find((hit) => hit.subject === subject) ?? asGiven(subject));
  // "Windows Server 2012" with R2's build is R2.
  const hasLines = exact.some(({ numbering }) => numbering.lines.length > 0);
  for (const subjects of hasLines ? [] : [family, distant]) {
    const hits = fitting(subjects, asBuilds);
    if (hits.length > 0) return hits;
  }
  if (exact.some(({ rows }) => rows.length > 0)) return exact.map(asGiven);

  // "macOS" at 13.5 is Ventura. Where only the first number fits, a member whose rows name no version might be it too.
  const byLine = fitting(family, (numbering) =>
    likelyOf(own, numbering).filter((each) => isOnAnyLine(each, numbering)),
  );
  const isLoose = byLine.every(({ subject }) => subject.numbering.lines.some((line) => line.length === 1));
  const members =
    byLine.length > 0
      ? [...byLine, ...(isLoose ? family.filter(isUnnumbered).map(asGiven) : [])]
      : family.map((subject) => ({ subject, versions: own, isOtherRelease: true }));
  return [...members, ...exact.map(asGiven)];
}
