import fs from 'node:fs';
import path from 'node:path';
import { isFile } from '../../../pipeline/file/place';
import { isInside } from '../../../pipeline/folders';
import { readInput } from '../../input';
import { parseKeys, textsOf, type Keys } from './keys';

export interface OldSite {
  /** The folder that the user named. */
  folder: string;
  /** The folder of the whole site. No file outside it is copied. */
  root: string;
  /** Its address, with no slash at the end. */
  url: string | null;
  /** The path that the site was served under, such as `/blog`. Usually empty. */
  base: string;
  /** From its generator's settings file. */
  settings: Keys;
  /** From `authors.yml`, where posts name their authors by a key. */
  authors: Keys;
}

const SETTINGS = [
  '_config',
  'hugo',
  'zola',
  'config',
  'config/_default/hugo',
  'config/_default/config',
].flatMap((name) => ['toml', 'yml', 'yaml'].map((type) => `${name}.${type}`));
const ROOT_MARKS = [...SETTINGS, 'package.json', '.git'];
/** Where a whole site keeps its posts, the likeliest first. */
const HOMES = [
  ['_posts', '_drafts'],
  ['content/blog', 'content/posts', 'content/post'],
  ['content'],
  ['data/blog'],
  ['blog'],
  ['posts'],
];
const NOT_POSTS = /^(?:\.|_(?!posts$|drafts$)|node_modules$|(?:readme|license|contributing)\.\w+$)/i;

export const isPostName = (name: string): boolean => /\.(?:mdx?|markdown|mdown|mkdn?)$/i.test(name);

/** The nearest folder that has a site's settings or holds the posts as a site would. Failing that, the one above. */
function rootOf(folder: string): string {
  const holds = (each: string, names: string[]): boolean =>
    names.some((name) => fs.existsSync(path.join(each, name)));
  if (holds(folder, [...ROOT_MARKS, '_posts', 'content'])) return folder;
  const above = [1, 2, 3, 4].map((steps) => path.resolve(folder, '../'.repeat(steps)));
  const isRoot = (each: string): boolean =>
    holds(each, ROOT_MARKS) ||
    (path.basename(each) !== 'src' &&
      /^(?:content|data|pages|_posts)(?:[\\/]|$)/.test(path.relative(each, folder)));
  return above.find(isRoot) ?? path.dirname(folder);
}

/** Settings only make the old addresses more exact, so a file that cannot be read counts as empty. */
async function readKeys(files: string[]): Promise<Keys> {
  const file = files.find((each) => fs.existsSync(each));
  if (!file) return new Map();
  return readInput(file)
    .then((text) => parseKeys(text, file.endsWith('.toml') ? 'toml' : 'yaml'))
    .catch(() => new Map());
}

export async function readOldSite(folder: string, givenUrl: string | undefined): Promise<OldSite> {
  const root = rootOf(folder);
  const settings = await readKeys(SETTINGS.map((name) => path.join(root, name)));
  const authors = await readKeys(
    [folder, `${root}/blog`, `${root}/_data`].map((each) => path.join(each, 'authors.yml')),
  );
  // Jekyll has the host in `url` and the path in `baseurl`. Hugo and Zola have both in the latter.
  const ownUrl = [...textsOf(settings, 'url'), ...textsOf(settings, 'baseurl')].join('');
  const url = [givenUrl, ownUrl].find((each = '') => /^https?:\/\//i.test(each) && URL.canParse(each));
  const base = url ? new URL(url).pathname.replace(/\/+$/, '') : '';
  return { folder, root, url: url ? new URL(url).origin + base : null, base, settings, authors };
}

function markdownIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_POSTS.test(name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return markdownIn(file);
      return isPostName(file) && isFile(file) ? file : [];
    });
}

/** The Markdown files of the folder. Of a whole site, only those where its generator keeps posts. */
export function listPosts({ folder, root }: OldSite): string[] {
  const all = markdownIn(folder).sort();
  if (folder !== root) return all;
  const under = (names: string[]): string[] =>
    all.filter((file) => names.some((name) => isInside(path.join(root, name), file)));
  return HOMES.map(under).find((files) => files.length > 0) ?? all;
}
