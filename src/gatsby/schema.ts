import type { GatsbyGraphQLObjectType, GatsbyNode } from 'gatsby';
import { highestSeverity, SEVERITIES } from '../advisory/severity';
import { csafPath } from '../formats/csaf/address';
import type { Card } from '../blog/listing';
import type { BodyNode } from '../pipeline/markdown/tree';
import type { ArticleMeta } from '../pipeline/frontmatter/schemas';
import { KIND_NAMES, KINDS } from '../pipeline/kinds';
import { settingsSchema, type Settings } from '../pipeline/settings';
import { withFiles } from '../site/body-files';
import { toCard } from '../site/cards';
import { cardImage, sharingCard } from '../site/outputs/brand/articles';
import { coverMarkup } from '../site/outputs/pictures/cover';
import { fieldsOf, trackedPicture, trackFile, type Field, type QueryContext } from './fields';
import { OUTLINE_FIELDS } from './outlines';

const SHARED_TYPES = /* GraphQL */ `
  type Picture {
    src: String!
    srcSet: String
    width: Int
    height: Int
  }
  type Heading {
    id: String!
    text: String!
    depth: Int!
  }
  type Card {
    route: String!
    title: String!
    description: String!
    date: String!
    categories: [String!]!
    cves: [String!]!
    severity: String
    foundByUs: Boolean!
    picture: Picture!
  }
  type Revision implements Node @dontInfer {
    revision: String!
  }
`;

/** What every kind of content has besides its frontmatter. */
const DOCUMENT_FIELDS: Record<string, Field<{ tree: string }>> = {
  route: 'String!',
  headings: '[Heading!]!',
  body: {
    type: 'JSON!',
    resolve: ({ tree }, _, context) =>
      withFiles(JSON.parse(tree) as BodyNode[], (file) => trackFile(file, context)),
  },
};

/** A name's value in GraphQL is its index here, so that sorting by it is not alphabetical. */
const SEVERITY_ORDER = ['Unrated', ...SEVERITIES.toReversed()];

const ARTICLE_FIELDS: Record<string, Field<ArticleNode>> = {
  date: 'Date!',
  categories: '[String!]!',
  severity: {
    type: 'Severity!',
    resolve: ({ advisory }) => SEVERITY_ORDER.indexOf((advisory && highestSeverity(advisory)) ?? 'Unrated'),
  },
  csafPath: { type: 'String!', resolve: (article) => csafPath(article) },
  cover: {
    type: 'String',
    resolve: async ({ cover, coverAlt }, _, context) =>
      cover ? coverMarkup((await trackedPicture(cover, context)).picture, coverAlt ?? '') : null,
  },
  socialCard: {
    type: 'String',
    async resolve(article, _, context) {
      const settings = (await context.nodeModel.findOne({ type: 'Settings', query: {} })) as Settings | null;
      const card = settings && sharingCard(article, settings);
      if (!card) return article.cover && (await trackedPicture(article.cover, context)).social?.url;
      for (const file of [settings.brand.logo, settings.brand.logoOnDark])
        if (file) await trackFile(file, context);
      return card.address;
    },
  },
};

/** Nothing is inferred, so a query works whatever the content holds and every value stays as typed. */
export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions, schema }) => {
  const nodeType = (name: string, fields: object): GatsbyGraphQLObjectType =>
    schema.buildObjectType({
      name,
      fields: { ...fields },
      interfaces: ['Node'],
      extensions: { infer: false },
    });
  // Gatsby would otherwise try each word of every page's context as a date. It warns unless the site itself says so.
  actions.createTypes('type SitePage implements Node @dontInfer { path: String! }', {
    name: 'default-site-plugin',
  });
  actions.createTypes([
    SHARED_TYPES,
    schema.buildEnumType({
      name: 'Severity',
      values: Object.fromEntries(SEVERITY_ORDER.map((name, value) => [name, { value }])),
    }),
    nodeType('ContentOutline', OUTLINE_FIELDS),
    nodeType('Settings', fieldsOf(settingsSchema)),
    ...KIND_NAMES.map((kind) =>
      nodeType(KINDS[kind].typeName, {
        ...fieldsOf(KINDS[kind].frontmatter),
        ...DOCUMENT_FIELDS,
        ...(kind === 'article' && ARTICLE_FIELDS),
      }),
    ),
  ]);
};

type ArticleNode = ArticleMeta & { route: string };

function articles(_: unknown, { ids }: { ids: string[] }, { nodeModel }: QueryContext): ArticleNode[] {
  return nodeModel.getNodesByIds({ ids, type: KINDS.article.typeName });
}

function cards(
  root: unknown,
  args: { ids: string[]; categoryNames: string[] },
  context: QueryContext,
): Promise<Card[]> {
  return Promise.all(
    articles(root, args, context).map(async (article) => {
      const image = cardImage(article);
      if (image) await trackedPicture(image, context);
      return toCard(article.route, article, args.categoryNames);
    }),
  );
}

/** Fetching by id makes a page depend on just those articles, where `allArticle` would depend on every one. */
export const createResolvers: GatsbyNode['createResolvers'] = (args) => {
  const ids = '[String!]!';
  args.createResolvers({
    Query: {
      cards: { type: '[Card!]!', args: { ids, categoryNames: '[String!]!' }, resolve: cards },
    },
  });
};
