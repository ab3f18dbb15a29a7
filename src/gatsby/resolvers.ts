import type { GatsbyNode } from 'gatsby';
import type { Card } from '../blog/listing';
import type { BodyNode, Picture } from '../pipeline/body/tree';
import type { ArticleMeta } from '../pipeline/frontmatter/schemas';
import { iconShapes } from '../pipeline/icons';
import { cardImage, toCard } from '../site/cards';
import { coverMarkup } from '../site/outputs/pictures/cover';
import { describePicture, type Described } from '../site/outputs/pictures/describe';

interface Context {
  nodeModel: {
    findOne(args: { type: string; query: object }): Promise<unknown>;
    getNodesByIds<T>(args: { ids: string[]; type: string }): T[];
  };
}

type Fields = Record<string, string | null>;

/** Looking the file's node up makes Gatsby run the query again when the image changes. */
async function trackedPicture(source: string, { nodeModel }: Context): Promise<Described> {
  await nodeModel.findOne({
    type: 'File',
    query: { filter: { absolutePath: { eq: source.replaceAll('\\', '/') } } },
  });
  return describePicture(source);
}

async function withPictures(nodes: BodyNode[], context: Context): Promise<BodyNode[]> {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    const { image, ...others } = node.props ?? {};
    if (typeof image === 'string') {
      const { picture, largest } = await trackedPicture(image, context);
      node.props = node.tag === 'a' ? { ...others, href: largest } : { ...others, image: picture };
    }
    await withPictures(node.children ?? [], context);
  }
  return nodes;
}

const body = {
  resolve: (node: { tree: string }, _: unknown, context: Context): Promise<BodyNode[]> =>
    withPictures(JSON.parse(node.tree) as BodyNode[], context),
};

const icon = { resolve: (node: Fields): string | null => (node.icon ? iconShapes(node.icon) : null) };

function fromImage(
  key: string,
  pick: (described: Described, node: Fields) => Picture | string | null,
): object {
  return {
    resolve: async (node: Fields, _: unknown, context: Context): Promise<Picture | string | null> =>
      node[key] ? pick(await trackedPicture(node[key], context), node) : null,
  };
}

const picture = fromImage('picture', (described) => described.picture);
const cover = fromImage('cover', (described, node) => coverMarkup(described.picture, node.coverAlt ?? ''));

/** Fetching by id makes a page depend on just those articles, where `allArticle` would depend on every one. */
const Query = {
  articles: {
    type: '[Article!]!',
    args: { ids: '[String!]!' },
    resolve: (_: unknown, { ids }: { ids: string[] }, { nodeModel }: Context): unknown[] =>
      nodeModel.getNodesByIds({ ids, type: 'Article' }),
  },
  cards: {
    type: '[Card!]!',
    args: { ids: '[String!]!', categoryNames: '[String!]!' },
    resolve: (
      _: unknown,
      { ids, categoryNames }: { ids: string[]; categoryNames: string[] },
      context: Context,
    ): Promise<Card[]> =>
      Promise.all(
        context.nodeModel
          .getNodesByIds<ArticleMeta & { route: string }>({ ids, type: 'Article' })
          .map(async (article) => {
            const image = cardImage(article);
            if (image) await trackedPicture(image, context);
            return toCard(article.route, article, categoryNames);
          }),
      ),
  },
};

export const createResolvers: GatsbyNode['createResolvers'] = (args) => {
  args.createResolvers({
    Query,
    Article: {
      body,
      cover,
      socialCard: fromImage('cover', ({ social }) => social?.url ?? null),
    },
    Service: { body, icon, picture },
    Policy: { body },
    ContentPage: { body, picture },
    Counter: { icon },
  });
};
