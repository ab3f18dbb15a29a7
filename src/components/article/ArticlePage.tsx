import { graphql } from 'gatsby';
import { useRef, type ReactElement, type ReactNode } from 'react';
import type { Card } from '../../blog/listing';
import { formatDay } from '../../calendar/day';
import type { BodyNode, Heading } from '../../pipeline/markdown/tree';
import type { ArticleMeta } from '../../pipeline/frontmatter/schemas';
import { Cards } from '../blog/Cards';
import { Contents } from '../body/Contents';
import { Prose } from '../body/Prose';
import { Breadcrumbs } from '../common/Breadcrumbs';
import { Button } from '../common/Button';
import { WholeIds } from '../common/WholeIds';
import { Seo } from '../head/Seo';
import { useSite } from '../layout/site';
import * as styles from './ArticlePage.module.css';
import { Sidebar } from './Sidebar';

export const fragment = graphql`
  fragment ArticlePageData on Query {
    article(id: { eq: $id }) {
      route
      title
      description
      date
      updated
      categories
      author
      button
      socialCard
      body
      cover
      headings {
        id
        text
        depth
      }
    }
    related: cards(ids: $cards, categoryNames: $categoryNames) {
      ...CardFields
    }
  }
`;

export interface ArticlePageData {
  article: Pick<
    ArticleMeta,
    'title' | 'description' | 'date' | 'updated' | 'categories' | 'author' | 'button'
  > & {
    route: string;
    /** Markup that the build rendered from the cover's image. */
    cover: string | null;
    socialCard: string | null;
    headings: Heading[];
    body: BodyNode[];
  };
  related: Card[];
}

interface Props {
  data: ArticlePageData;
  /** What a shared link says, where that is not the title and the description. */
  preview?: { title: string; description: string };
  /** Stands beside the categories. */
  mark?: ReactNode;
  /** What a reader in a hurry came for. It stands before the text, and the cover makes room for it. */
  answer?: ReactNode;
  /** Facts to look up, which follow the text. */
  appendix?: ReactNode;
}

/** "A, B and C", with semicolons where a name has a comma of its own. */
function byline(names: string[]): string {
  const others = names.slice(0, -1).join(names.some((name) => name.includes(',')) ? '; ' : ', ');
  return [others, names.at(-1)].filter(Boolean).join(' and ');
}

export function ArticlePage({
  data: { article, related },
  preview = article,
  mark,
  answer,
  appendix,
}: Props): ReactElement {
  const { route, title, description, date, updated, author, cover } = article;
  const { company } = useSite();
  const element = useRef<HTMLElement>(null);
  const trail = [
    { label: 'Blog', route: '/blog' },
    { label: title, route },
  ];

  return (
    <>
      <Seo
        route={route}
        title={preview.title}
        description={preview.description}
        image={article.socialCard}
        trail={trail}
        posting={article}
      />
      <div className={`container ${styles.page}`}>
        <Breadcrumbs trail={trail} />
        <article ref={element} className={styles.article}>
          <header>
            <p className={styles.labels}>
              <span className="eyebrow">{article.categories.join(' · ')}</span> {mark}
            </p>
            <h1>
              <WholeIds>{title}</WholeIds>
            </h1>
            <p className={styles.summary}>{description}</p>
            <p className={styles.byline}>
              {byline(author) || company.name} · <time dateTime={date}>{formatDay(date)}</time>
              {updated && (
                <>
                  {' '}
                  · <time dateTime={updated}>{`Updated ${formatDay(updated)}`}</time>
                </>
              )}
            </p>
          </header>
          {answer && <div className={styles.answer}>{answer}</div>}
          {cover && <div className={styles.cover} dangerouslySetInnerHTML={{ __html: cover }} />}
          <div className={styles.reading}>
            <Contents headings={article.headings} />
            <div>
              <Prose body={article.body} />
              {article.button && (
                <p className={`screen-only ${styles.help}`}>
                  <Button href="/contact#">May I Help You ?</Button>
                </p>
              )}
            </div>
          </div>
          {appendix}
        </article>
        <Sidebar article={element} />
      </div>
      {related.length > 0 && (
        <section data-derived className={`screen-only far-down ${styles.related}`}>
          <div className="container">
            <h2>Related articles</h2>
            <Cards cards={related} />
          </div>
        </section>
      )}
    </>
  );
}
