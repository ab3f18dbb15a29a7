/** What it takes to know an article again after its file is renamed. */
export interface Identified {
  route: string;
  /** Its earlier addresses, oldest first. */
  redirectFrom: string[];
  advisory: { id: string | null } | null;
}

const BLOG = '/blog/';

/** The names that an article's file has had, from the first to today's. */
export function fileNamesOf({ route, redirectFrom }: Omit<Identified, 'advisory'>): string[] {
  return [...redirectFrom, route]
    .filter((each) => each.startsWith(BLOG))
    .map((each) => each.slice(BLOG.length));
}

/** What feeds, CSAF and OSV know an advisory by: its `advisory.id`, or else the first name of its file. */
export function identityOf(article: Identified): string {
  return article.advisory?.id ?? fileNamesOf(article)[0] ?? article.route;
}

/** An entry's id in every feed, as a path. It is shaped like a route, so an id that repeats the file's name changes nothing. */
export function entryPath(article: Identified): string {
  return BLOG + identityOf(article).toLowerCase();
}
