import type { ReactElement } from 'react';
import type { Reply } from '../../inventory/replies';
import { SiteLink } from '../common/SiteLink';
import { WholeIds } from '../common/WholeIds';
import * as styles from './Answer.module.css';

/** One article's reply. The spaces keep its parts apart for a screen reader, and in copied text. */
export function Answer(reply: Reply): ReactElement {
  const { headline, paragraphs, readAs, patchLinks, feeds, seeAlso = [reply] } = reply;
  return (
    <>
      <strong>{headline}.</strong>
      {[...paragraphs, ...(readAs ? [`Read as ${readAs}.`] : [])].map((text) => (
        <p key={text}>
          {' '}
          <WholeIds>{text}</WholeIds>
        </p>
      ))}{' '}
      <div className={styles.links}>
        {patchLinks?.map(({ href, label }) => (
          <a key={href} href={href}>
            {label}
          </a>
        ))}{' '}
        {seeAlso.map(
          ({ route, title }) =>
            route && (
              <SiteLink key={route} href={route}>
                {title}
              </SiteLink>
            ),
        )}{' '}
        {feeds?.map(({ href, product }) => (
          <a key={href} href={href}>
            {product} feed
          </a>
        ))}
      </div>
    </>
  );
}
