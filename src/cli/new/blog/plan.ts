/** Gives each post an address on this site, and the old addresses that may lead to it. */
import { isoDay } from '../../../calendar/day';
import type { Outline } from '../../../pipeline/document';
import { slugify } from '../../../pipeline/file/place';
import type { Folders } from '../../../pipeline/folders';
import { schemas } from '../../../pipeline/frontmatter/schemas';
import { freeRoutes } from '../routes';
import { oldAddresses } from './addresses';
import { titleOf } from './article';
import { textsOf } from './keys';
import type { Move } from './links';
import type { OldSite } from './old-site';
import type { Post } from './post';

export interface Planned extends Move {
  redirectFrom: string[];
  /** Old addresses that are taken here, or hold signs that a redirect cannot. */
  lost: string[];
  /** An earlier run moved it. */
  isThere: boolean;
}

function nameOf(post: Post): string {
  const slug = textsOf(post.keys, 'slug')[0]?.split('/').findLast(Boolean) ?? '';
  const names = [slug, post.name, titleOf(post)].map((name) => slugify(name).slice(0, 100));
  return names.find((name) => /[a-z]/.test(name)) ?? `post-${names.find(Boolean) ?? post.day ?? 'undated'}`;
}

export function planMoves(posts: Post[], site: OldSite, others: Outline[], folders: Folders): Planned[] {
  const { claim, forArticle } = freeRoutes(others, folders);
  const earlierRoute = (post: Post): string | undefined =>
    others.find(
      ({ meta }) =>
        meta?.kind === 'article' &&
        meta.title === titleOf(post) &&
        (!post.day || isoDay(meta.date) === post.day),
    )?.route;

  // Every post gets its own address before any gets a redirect.
  const routed = posts.map((post) => {
    const earlier = earlierRoute(post);
    return { post, route: earlier ?? forArticle(nameOf(post)), isThere: Boolean(earlier) };
  });
  return routed.map((move) => {
    const addresses = oldAddresses(move.post, site);
    const spellings = addresses.map((address) => address.toLowerCase().replace(/(?:\/index\.html|\/)$/, ''));
    const wanted = [...new Set(spellings)].filter((address) => address !== move.route);
    const isRedirect = (address: string): boolean =>
      schemas.article.pick(['redirectFrom']).isValidSync({ redirectFrom: [address] });
    const redirectFrom = wanted.filter((address) => isRedirect(address) && claim(address));
    const lost = wanted.filter((address) => !redirectFrom.includes(address));
    return { ...move, addresses, redirectFrom, lost, files: new Map(), remote: new Set() };
  });
}
