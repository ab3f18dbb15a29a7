import { groupsOf } from '../../text/groups-of';
import type { DataArticle } from '../data';
import { identifiersOf } from './identifiers';
import { mentionFinder, type FindMentions } from './mentions';
import { indexNames, type Names } from './names';
import { subjectsOf, type Subject } from './subjects';

/** Every product that the articles name, and the ways to look one up. */
export interface Catalogue {
  names: Names;
  findMentions: FindMentions;
  /** By a subject's own key, or by that of its package or CPE. */
  withKey(key: string): Subject[];
}

export function catalogueOf(articles: DataArticle[]): Catalogue {
  const subjects = articles.flatMap(subjectsOf);
  const names = indexNames(subjects);
  const keyed = subjects.flatMap((subject) =>
    [subject.key, ...identifiersOf(subject)].map((key) => ({ key, subject })),
  );
  const byKey = new Map(groupsOf(keyed, ({ key }) => key).map((same) => [same[0].key, same]));
  return {
    names,
    findMentions: mentionFinder(names),
    withKey: (key) => byKey.get(key)?.map(({ subject }) => subject) ?? [],
  };
}
