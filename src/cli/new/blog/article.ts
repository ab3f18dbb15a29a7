import { clip, oneLine } from '../../../formats/draft/text';
import { parseDate } from '../../../pipeline/frontmatter/dates';
import { isImageName } from '../../../pipeline/references';
import { frontmatter } from '../print';
import { listed } from './addresses';
import { findFile } from './files';
import { take, textsOf } from './keys';
import { bringAlong, relink, type Blog, type Move } from './links';
import { parseNodes, plainText } from './markdown';
import { keepingItsDay, type Post } from './post';
import { fromTags } from './tags';
import { fromTemplates } from './templates';

const DEFAULT_CATEGORY = 'General';
const MAX_DESCRIPTION = 200;
const COVERS = [
  'cover',
  'cover.image',
  'coverImage',
  'image',
  'image.path',
  'featuredImage',
  'images',
  'hero',
  'thumbnail',
  'header.image',
  'extra.image',
];

function firstText(markdown: string, type: 'heading' | 'paragraph'): string | undefined {
  return parseNodes(markdown)
    .filter((node) => node.type === type)
    .map((node) => oneLine(plainText(node)).replace(/\s*\{#[^\s{}]+\}$/, ''))
    .find((text) => /[\p{L}\d]/u.test(text) && !/^\{[{%]/.test(text));
}

function instantOf(typed: string | null | undefined): number {
  const parsed = parseDate(typed ?? '');
  return 'instant' in parsed ? Date.parse(parsed.instant) : NaN;
}

export function titleOf({ keys, body, name }: Post): string {
  return textsOf(keys, 'title')[0] ?? firstText(body, 'heading') ?? name.replace(/[-_]+/g, ' ');
}

/** As many whole sentences as fit, or else whole words. */
function opening(paragraph: string): string {
  if (paragraph.length <= MAX_DESCRIPTION) return paragraph;
  const start = paragraph.slice(0, MAX_DESCRIPTION);
  return (
    /^.{40,}[.!?](?= \p{Lu})/u.exec(start)?.[0] ??
    clip(`${start.replace(/[,;:]? \S*$/, '')}…`, MAX_DESCRIPTION)
  );
}

/** Every category is a filter on the blog's page, so of the tags only the first becomes one. */
function categoriesOf(post: Post): string[] {
  const own = [
    ...listed(post, take(post.keys, 'categories', 'taxonomies.categories')),
    ...take(post.keys, 'category'),
  ];
  const [tag = DEFAULT_CATEGORY] = listed(post, textsOf(post.keys, 'tags', 'taxonomies.tags', 'tag'));
  return own.length > 0 ? own : [tag];
}

/** The text of a post's article. It also notes in `move` the files that the article needs. */
export function articleOf(move: Move, redirectFrom: string[], blog: Blog, today: string): string {
  const { post } = move;
  const { keys } = post;
  const body = relink(fromTags(fromTemplates(post, blog.site)), move, blog);
  const title = titleOf(post);
  for (const name of ['title', 'layout', 'slug']) take(keys, name);
  const [description] = take(keys, 'description', 'summary', 'excerpt', 'subtitle');
  const updated = take(keys, 'updated', 'lastmod', 'last_modified_at', 'last_update.date').map(
    keepingItsDay,
  )[0];
  const [cover] = COVERS.flatMap((name) => {
    const file = findFile(textsOf(keys, name)[0] ?? '', post, blog.site);
    return file && isImageName(file) ? { name, file } : [];
  });
  if (cover && textsOf(keys, cover.name).length === 1) take(keys, cover.name);
  const head = frontmatter({
    title,
    description: description ?? opening(firstText(body, 'paragraph') ?? title),
    date: post.date ?? today,
    updated: instantOf(updated) > instantOf(post.date) ? updated : null,
    categories: categoriesOf(post),
    author: take(keys, 'authors', 'author', 'author.name', 'authors.name', 'extra.author').map(
      (key) => textsOf(blog.site.authors, `${key}.name`)[0] ?? key,
    ),
    cover: cover && bringAlong(cover.file, move),
    coverAlt: cover && take(keys, 'cover.alt', 'image.alt', 'coverAlt', 'imageAlt')[0],
    draft: post.isDraft || null,
    redirectFrom,
  });
  const rest = [...keys.values()].map(
    ({ name, value }) => `# ${oneLine(`${name} = ${JSON.stringify(value)}`)}\n`,
  );
  const comment =
    rest.length > 0 ? `# The old post also had these keys, which are not used here:\n${rest.join('')}` : '';
  return `${head.replace(/---\n$/, '')}${comment}---\n\n${body.replace(/^\s*\n/, '').trimEnd()}\n`;
}
