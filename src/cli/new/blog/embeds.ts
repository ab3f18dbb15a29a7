/** What a shortcode, a Liquid tag or a component of another site becomes here. One table serves all three. */

/** Named arguments by their names in lower case, and the others by their places: `0`, `1`… */
export type Args = Map<string, string>;

const ARGUMENT = /(?:([\w:-]+)\s*=\s*)?(?:"((?:\\.|[^"\\])*)"|'([^']*)'|([^\s,]+))/g;

export function readArguments(typed: string): Args {
  let place = 0;
  return new Map(
    [...typed.matchAll(ARGUMENT)].map(([, name, double, single, bare]) => [
      name?.toLowerCase() ?? String(place++),
      double?.replaceAll('\\"', '"') ?? single ?? bare ?? '',
    ]),
  );
}

const first = (args: Args, ...names: string[]): string =>
  names.map((name) => args.get(name)).find(Boolean) ?? '';

const prop = (name: string, value: string): string =>
  value && ` ${name}="${value.replaceAll('"', '&quot;').replace(/\s+/g, ' ')}"`;

const link = (text: string, address: string): string => `[${text.replace(/[[\]]/g, '\\$&')}](<${address}>)`;

function picture(args: Args): string | null {
  const src = first(args, 'src', 'path', 'url', 'image_path', 'image', '0');
  const alt = first(args, 'alt');
  const caption = ['title', 'caption', 'attr'].flatMap((name) => args.get(name) || []).join('. ');
  if (!/[./]/.test(src)) return null;
  return caption
    ? `<Figure${prop('src', src)}${prop('alt', alt)}${prop('caption', caption)} />`
    : `!${link(alt, src)}`;
}

/** The site embeds nothing from other hosts, so a reader gets a link. */
const linkTo =
  (what: string, address: (id: string, args: Args) => string) =>
  (args: Args): string | null => {
    const id = first(args, 'id', 'videoid', 'src', 'url', '0');
    return id
      ? link(first(args, 'title') || what, /^(?:https?:)?\/\//.test(id) ? id : address(id, args))
      : null;
  };

const tweet = linkTo('A post on X', (id, args) => `https://x.com/i/status/${first(args, '1') || id}`);
const tab = (args: Args): string =>
  `**${first(args, 'label', 'name', 'title', 'tabname', 'value', '0') || 'Tab'}**\n`;

const EMBEDS: Record<string, (args: Args) => string | null> = {
  figure: picture,
  image: picture,
  img: picture,
  video: picture,
  youtube: linkTo('A video on YouTube', (id) => `https://www.youtube.com/watch?v=${id}`),
  vimeo: linkTo('A video on Vimeo', (id) => `https://vimeo.com/${id}`),
  gist: linkTo(
    'A gist on GitHub',
    (id, args) =>
      `https://gist.github.com/${[id, first(args, '1')].join('/').replace(/\/(?:[^/]*\.[^/]*)?$/, '')}`,
  ),
  iframe: linkTo('Embedded page', (id) => id),
  tweet,
  twitter: tweet,
  x: tweet,
  tab,
  tabitem: tab,
  tabs: () => '',
  toc: () => '',
  tocinline: () => '',
};

const CALLOUTS = /^(?:note|info|tip|hint|important|warning|caution|danger|error|success)$/i;
const CALLOUT_TAGS = /^(?:callout|admonition|alert|notice|aside)$/i;

/** The Markdown for a tag. Null for one that is not known, which stays as typed and gets the check's warning. */
export function embed(name: string, args: Args, isClosing: boolean): string | null {
  if (CALLOUTS.test(name) || CALLOUT_TAGS.test(name)) {
    const type =
      [first(args, 'type', 'kind', 'color', '0'), name].find((word) => CALLOUTS.test(word)) ?? 'note';
    const title = first(args, 'title', 'header', '1');
    const text = first(args, 'content', 'text', 'body', 'message');
    return isClosing
      ? '\n:::\n'
      : `\n:::${type.toLowerCase()}${title && `[${title}]`}\n${text && `${text}\n:::\n`}`;
  }
  const write = Object.hasOwn(EMBEDS, name.toLowerCase()) ? EMBEDS[name.toLowerCase()] : undefined;
  return write ? (isClosing ? '' : write(args)) : null;
}
