import type { ReactElement, ReactNode } from 'react';
import type { Picture } from '../../pipeline/markdown/tree';
import { proseClass } from '../body/Prose';
import { isTag, type BodyProps } from '../body/render';
import { Image } from '../common/Image';
import * as styles from './Section.module.css';

interface Look {
  eyebrow?: string;
  tone?: 'white' | 'grey' | 'dark';
  layout?: 'stack' | 'split';
  image?: Picture;
  alt?: string;
}

interface Props extends Look {
  /** The heading, and any introduction. */
  head: ReactNode;
  children: ReactNode;
}

export function Section({
  eyebrow,
  tone = 'white',
  layout = 'stack',
  image,
  alt,
  head,
  children,
}: Props): ReactElement {
  return (
    <section className={`${styles.band} ${tone === 'dark' ? 'on-dark' : ''}`} data-tone={tone}>
      <div className={`container ${styles.inner}`} data-layout={image ? 'picture' : layout}>
        <div className={styles.head}>
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          {head}
        </div>
        <div className={`${proseClass} ${styles.content}`}>{children}</div>
        {image && <Image picture={image} alt={alt} />}
      </div>
    </section>
  );
}

/** A lone paragraph between the heading and a block introduces that block, so it stays with the heading. */
export function BodySection({ node, children, ...look }: BodyProps & Look): ReactElement {
  const [first, second, third] = node.children ?? [];
  const hasIntroduction = !look.image && isTag(second, 'p') && third !== undefined && !isTag(third, 'p');
  const headLength = isTag(first, 'h2') ? (hasIntroduction ? 2 : 1) : 0;
  return (
    <Section {...look} head={children.slice(0, headLength)}>
      {children.slice(headLength)}
    </Section>
  );
}
