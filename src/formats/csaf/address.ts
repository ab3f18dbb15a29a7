import { isoDay } from '../../calendar/day';
import { fileNamesOf, identityOf, type Identified } from '../../advisory/identity';
import { CSAF_FOLDER } from '../../advisory/links';

type Filed = Identified & { date: string };

/** CSAF allows few characters in a file name. The rest are escaped, so that no two names collide. */
function escapeName(name: string): string {
  return name.replace(
    /[^a-z0-9-]/g,
    (character) => `_${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function csafId(article: Identified): string {
  return article.advisory?.id ?? escapeName(identityOf(article));
}

/** The document's id, and those that the names of its file give. */
export function allCsafIds(article: Identified): string[] {
  return [...new Set([csafId(article), ...fileNamesOf(article).map(escapeName)])];
}

/** The year of the first release. */
const folderOf = ({ date }: Filed): string => `${CSAF_FOLDER}${isoDay(date).slice(0, 4)}/`;

/** Section 5.1 of the standard gives the file's name. */
export function csafPath(article: Filed): string {
  const name = csafId(article)
    .toLowerCase()
    .replace(/[^+\-a-z0-9]+/g, '_');
  return `${folderOf(article)}${name}.json`;
}

/** The addresses that its file's names would give, which a tool may have stored, each with the id that it found there. */
export function formerCsafAddresses(article: Filed): { path: string; id: string }[] {
  return fileNamesOf(article)
    .map(escapeName)
    .map((id) => ({ path: `${folderOf(article)}${id}.json`, id }))
    .filter(({ path }) => path !== csafPath(article));
}
