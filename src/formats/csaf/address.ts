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

/** Section 5.1 of the standard gives the file's name, and the folder is the year of the first release. */
function pathOf(year: string, id: string): string {
  return `${CSAF_FOLDER}${year}/${id.toLowerCase().replace(/[^+\-a-z0-9]+/g, '_')}.json`;
}

export function csafPath(article: Filed): string {
  return pathOf(isoDay(article.date).slice(0, 4), csafId(article));
}

/**
 * Other addresses that a tool may have stored, each with the id that it found there: those of the file's names, and
 * those under the year in UTC, which is the year before for an advisory dated 1 January.
 */
export function formerCsafAddresses(article: Filed): { path: string; id: string }[] {
  const years = new Set([isoDay(article.date), article.date].map((date) => date.slice(0, 4)));
  return [...years]
    .flatMap((year) =>
      fileNamesOf(article)
        .map(escapeName)
        .map((id) => ({ path: `${CSAF_FOLDER}${year}/${id}.json`, id })),
    )
    .filter(({ path }) => path !== csafPath(article));
}
