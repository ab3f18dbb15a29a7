/** Where a post was on the old site, by its own keys, the site's settings, or its generator's habit. */
import path from 'node:path';
import { slugify } from '../../../pipeline/file/place';
import { textsOf } from './keys';
import type { OldSite } from './old-site';
import { hasDatedName, type Post } from './post';

const JEKYLL_STYLES: Record<string, string> = {
  date: '/:categories/:year/:month/:day/:title.html',
  pretty: '/:categories/:year/:month/:day/:title',
  none: '/:categories/:title.html',
};
/** Folders that hold a site's pages, and are no part of their addresses. */
const SOURCE_FOLDERS = /^(?:content|data|pages|app|src|\(.*\))$/;

/** Dated names are also Hugo's and Zola's, under `content`, and those of Docusaurus and Next, under `blog` or `posts`. */
export function isJekyll(post: Post): boolean {
  const isIn = (...names: string[]): boolean => names.some((name) => post.trail.includes(name));
  return hasDatedName(post) && !isIn('content') && (isIn('_posts') || !isIn('blog', 'posts', 'data'));
}

/** Jekyll parts `categories: a b` at the spaces, and other generators do not. */
export function listed(post: Post, texts: string[]): string[] {
  const separator = isJekyll(post) && !texts.join().includes(',') ? /\s+/ : /\s*,\s*/;
  return texts.length === 1 ? (texts[0] ?? '').split(separator).filter(Boolean) : texts;
}

function patternsOf(post: Post, folders: string[], { settings }: OldSite): string[] {
  const [own] = textsOf(post.keys, 'permalink', 'url', 'path').filter((text) => !/^\w+:/.test(text));
  if (own) return [own];
  if (isJekyll(post)) {
    const [style = 'date'] = textsOf(settings, 'collections.posts.permalink', 'permalink');
    return [JEKYLL_STYLES[style] ?? style];
  }
  const section = folders.find((name) => name !== 'en') ?? '';
  const set = textsOf(settings, `permalinks.page.${section}`, `permalinks.${section}`);
  if (set.length > 0) return set;
  const [slug] = textsOf(post.keys, 'slug');
  // Docusaurus takes a slug from the blog's root, and so it may hold slashes.
  if (slug) return slug.includes('/') ? [`/:section/${slug}`] : [`/:sections/${slug}`];
  if (!hasDatedName(post)) return ['/:sections/:filename'];
  // Hugo and Next keep the date in the name, Zola drops it, and Docusaurus makes folders of it.
  const inContent = post.trail.includes('content');
  return ['/:sections/:filename', inContent ? '/:sections/:name' : '/:sections/:year/:month/:day/:name'];
}

/** Paths from the root of the old host. The first is the post's own, against which its relative links were read. */
export function oldAddresses(post: Post, site: OldSite): string[] {
  const above = post.trail.slice(0, -1);
  const source = above.findLastIndex((name) => SOURCE_FOLDERS.test(name));
  const given = above.indexOf(path.basename(site.folder));
  const folders = above
    .slice(source >= 0 ? source + 1 : Math.max(given, 0))
    .map((name) => name.replace(/^_/, ''));
  const [year = '', month = '', day = ''] = post.day?.split('-') ?? [];
  const [slug] = textsOf(post.keys, 'slug');
  const title = slugify(textsOf(post.keys, 'title').join());
  const filename = post.trail.at(-1) ?? '';
  const categories = [...textsOf(post.keys, 'category'), ...listed(post, textsOf(post.keys, 'categories'))];
  const parts: Record<string, string> = {
    year,
    month,
    day,
    i_month: String(+month),
    i_day: String(+day),
    name: post.name,
    filename,
    contentbasename: filename,
    slugorfilename: slug ?? filename,
    slugorcontentbasename: slug ?? filename,
    slug: slug ?? (isJekyll(post) ? post.name : title),
    title: isJekyll(post) ? (slug ?? post.name) : title,
    categories: categories.join('/'),
    section: folders.find((name) => name !== 'en') ?? '',
    sections: folders.join('/'),
    output_ext: '.html',
  };
  const own = patternsOf(post, folders, site)
    .map((pattern) => pattern.replace(/:([a-z_]+)/g, (whole, name: string) => parts[name] ?? whole))
    // The folder of the main language is in the addresses of some sites, and not of others.
    .flatMap((address) => [address.replace(/^\/en\//, '/'), address]);
  const aliases = ['aliases', 'alias', 'redirect_from'].flatMap((name) => textsOf(post.keys, name));
  const whole = [...own, ...aliases.map((alias) => alias.replace(/^https?:\/\/[^/]+/, ''))]
    .map((address) => `/${address.replaceAll(' ', '-')}`.replace(/\/+/g, '/'))
    .map((address) => (address.startsWith(`${site.base}/`) ? address : site.base + address));
  return [...new Set(whole)];
}
