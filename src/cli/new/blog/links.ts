import path from 'node:path';
import { slugify } from '../../../pipeline/file/place';
import { decodeAddress } from '../../../pipeline/references';
import { findFile, isMedia } from './files';
import { outsideCode, parseNodes } from './markdown';
import { isPostName, type OldSite } from './old-site';
import type { Post } from './post';

/** A post, with where it was and where it goes. */
export interface Move {
  post: Post;
  addresses: string[];
  route: string;
  /** The files to copy beside the article: each one's new name, by its old path. */
  files: Map<string, string>;
  /** Pictures that were not found, and are now loaded from the old site. */
  remote: Set<string>;
}

export interface Blog {
  site: OldSite;
  moves: Move[];
}

const NO_HOST = 'https://old.invalid';
/** What stands before an address, then the address: in a link, a picture or a link's definition. */
const IN_MARKDOWN = /(\][(:]\s*<)([^<>\n]+)|(\]\(\s*)((?:[^\s()]|\([^\s()]*\))+)|(\]:[\s>]*)(\S+)/g;
/** A tag with an event handler is shown as typed, so its address is only text. */
const IN_TAG =
  /(<(?:a|img|Figure)(?![^<>]*\son[a-z]+\s*=)\s(?:[^<>]*?\s)?(?:href|src)\s*=\s*["']?)((?<=")[^"]+|(?<=')[^']+|[^\s"'>]+)/gi;

const hostOf = (url: string): string => new URL(url).host.replace(/^www\./, '');
const pageKey = (address: string): string =>
  decodeAddress(address)
    .toLowerCase()
    .replace(/(?:\/_?index)?\.(?:html?|mdx?|markdown)$|\/$/, '');

/** The name of a file's copy beside the article. */
export function bringAlong(file: string, { files }: Move): string {
  const { name, ext } = path.parse(file);
  const taken = new Set(files.values());
  for (let count = 1; !files.has(file); count++) {
    const copy = `${slugify(name) || 'file'}${count > 1 ? `-${count}` : ''}${ext.toLowerCase().replace(/[^.\w]/g, '')}`;
    if (!taken.has(copy)) files.set(file, copy);
  }
  return `./${files.get(file)}`;
}

function linkedPost(name: string, url: URL, from: Move, { moves }: Blog): Move | undefined {
  const source = pageKey(
    name.startsWith('@/') ? name.slice(1) : path.join(path.dirname(from.post.file), name),
  );
  const isSource = name.startsWith('@/') || isPostName(name);
  const address = pageKey(url.pathname);
  const isDatedAddress = ({ name, day }: Post): boolean =>
    !!day && address.endsWith(`/${day.replaceAll('-', '/')}/${name.toLowerCase()}`);
  return (
    moves.find(({ post }) => isSource && pageKey(post.file).endsWith(source)) ??
    moves.find(({ addresses }) => addresses.some((each) => pageKey(each) === address)) ??
    moves.find(({ post }) => isDatedAddress(post))
  );
}

function newAddress(typed: string, move: Move, blog: Blog): string {
  const { site } = blog;
  const home = site.url ?? NO_HOST;
  const [own = '/'] = move.addresses;
  const page = new URL(own.replace(/(?<!\.html|\/)$/, isPostName(typed.replace(/#.*/, '')) ? '' : '/'), home);
  const href = typed.replace(/^pathname:\/\//, '').replace(/^(?:@site\/static|@)\//, `${site.base}/`);
  if (href.startsWith('#') || !URL.canParse(href, page.href)) return typed;
  const url = new URL(href, page);
  if (!url.protocol.startsWith('http') || hostOf(url.href) !== hostOf(home)) return typed;

  const isWhole = /^(?:https?:)?\/\//i.test(typed);
  const name = decodeAddress(isWhole ? url.pathname : typed.replace(/^pathname:\/\/|[?#].*/g, ''));
  const file = findFile(name, move.post, site);
  if (file) return bringAlong(file, move);
  const linked = linkedPost(name, url, move, blog);
  // A published page cannot link to a draft.
  if (linked && (!linked.post.isDraft || move.post.isDraft)) return linked.route + url.hash;
  if (isWhole || !site.url) return typed;
  if (isMedia(name)) move.remote.add(name);
  url.pathname = url.pathname.replace(/(?:\/_?index)?\.(?:mdx?|markdown)$/, '/');
  return url.href.replace(/[()']/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** Points each link and picture at the moved post, the copied file, or else the old site. */
export function relink(body: string, move: Move, blog: Blog): string {
  // A pattern finds where an address stands, and the parser says whether it is one: \[a\](b) is only text.
  const urls = new Set(parseNodes(body).flatMap((node) => ('url' in node ? node.url : [])));
  const rewrite = (whole: string, ...groups: (string | undefined)[]): string => {
    const [before = '', typed = ''] = groups.filter((group) => group !== undefined);
    const url = typed.replace(/\\(\W|_)/g, '$1').replaceAll('&amp;', '&');
    if (/\{[{%]/.test(url) || !(before.startsWith('<') || urls.has(url))) return whole;
    const address = newAddress(url, move, blog);
    return address === url ? whole : before + address;
  };
  return outsideCode(body, (prose) => prose.replace(IN_MARKDOWN, rewrite).replace(IN_TAG, rewrite));
}
