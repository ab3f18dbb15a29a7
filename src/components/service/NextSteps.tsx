import type { ReactElement } from 'react';
import type { Card } from '../../blog/listing';
import { Cards } from '../blog/Cards';
import { SiteLink } from '../common/SiteLink';
import { Section } from '../marketing/Section';
import * as styles from './NextSteps.module.css';

export interface Partner {
  route: string;
  title: string;
  description: string;
}

export function NextSteps({
  partner,
  related,
}: {
  partner: Partner | null;
  related: Card[];
}): ReactElement | null {
  if (!partner && related.length === 0) return null;
  return (
    <Section tone="grey" eyebrow="Read next" head={<h2>More on this subject</h2>}>
      {partner && (
        <div>
          <SiteLink href={partner.route} className={`on-dark ${styles.partner}`}>
            <h3>{partner.title}</h3>
            <p>{partner.description}</p>
          </SiteLink>
        </div>
      )}
      {related.length > 0 && <Cards cards={related} />}
    </Section>
  );
}
