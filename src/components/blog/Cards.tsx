import { graphql } from 'gatsby';
import { memo, useState, type ReactElement } from 'react';
import type { Card } from '../../blog/listing';
import { formatDay } from '../../calendar/day';
import { FoundByUs } from '../advisory/FoundByUs';
import { SeverityBadge } from '../advisory/SeverityBadge';
import { Image } from '../common/Image';
import { SiteLink } from '../common/SiteLink';
import { useReveal } from '../common/use-reveal';
import { WholeIds } from '../common/WholeIds';
import * as styles from './Cards.module.css';

export const fragment = graphql`
  fragment CardFields on Card {
    route
    title
    description
    date
    categories
    cves
    severity
    foundByUs
    picture {
      ...PictureFields
    }
  }
`;

interface ItemProps {
  card: Card;
  Title: 'h2' | 'h3';
  isEager: boolean;
  isTyping: boolean;
}

/** A picture that is on the page stays. A new one waits for a pause in the typing, since loading it would hold up a key. */
function CardPicture({ card, isEager, isTyping }: Omit<ItemProps, 'Title'>): ReactElement | null {
  const [isShown, setShown] = useState(!isTyping);
  if (!isShown && !isTyping) setShown(true);
  if (!isShown) return null;
  return (
    <Image
      picture={card.picture}
      sizes="(min-width: 1200px) 390px, (min-width: 600px) 46vw, 92vw"
      loading={isEager ? 'eager' : 'lazy'}
    />
  );
}

const Item = memo(function Item({ card, Title, isEager, isTyping }: ItemProps): ReactElement {
  return (
    <li className={styles.card}>
      <div className={styles.picture}>
        <CardPicture key={card.picture.src} card={card} isEager={isEager} isTyping={isTyping} />
      </div>
      <div className={styles.words}>
        <p className={styles.facts}>
          <time dateTime={card.date}>{formatDay(card.date)}</time>
          {card.severity && <SeverityBadge severity={card.severity} />}
        </p>
        <Title>
          <SiteLink href={card.route}>
            <WholeIds>{card.title}</WholeIds>
          </SiteLink>
        </Title>
        <p>
          <WholeIds>{card.description}</WholeIds>
        </p>
        <p className={styles.categories}>
          {card.foundByUs && <FoundByUs />} {card.categories.join(' · ')}
        </p>
      </div>
    </li>
  );
});

interface Props {
  cards: Card[];
  /** For the blog's own list: four across, straight under the page's `h1`. */
  isMain?: boolean;
  isTyping?: boolean;
}

export function Cards({ cards, isMain = false, isTyping = false }: Props): ReactElement {
  const grid = useReveal<HTMLUListElement>(cards.length);
  return (
    <ul ref={grid} data-derived className={`${styles.grid} ${isMain ? styles.four : styles.three}`}>
      {/* Keyed by position: a search then rewrites the text of twelve cards, and builds none. */}
      {cards.map((card, index) => (
        <Item
          key={index}
          card={card}
          isTyping={isTyping}
          Title={isMain ? 'h2' : 'h3'}
          isEager={isMain && index < 4}
        />
      ))}
    </ul>
  );
}
