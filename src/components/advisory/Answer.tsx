import type { ReactElement } from 'react';
import type { Reply } from '../../inventory/replies';
import { SiteLink } from '../common/SiteLink';
import { WholeIds } from '../common/WholeIds';
import * as styles from './Answer.module.css';

function Paragraph({ text }: { text: string }): ReactElement {
  return (
    <p>
      {' '}
      <WholeIds>{text}</WholeIds>
    </p>
  );
}

/** One article's reply. The spaces keep its parts apart for a screen reader, and in copied text. */
export function Answer(reply: Reply): ReactElement {
  const { headline, paragraphs, readAs, patchLinks, feeds, seeAlso = [reply] } = reply;
  const [verdict, ...details] = paragraphs;
  return (
    <>
      <strong>{headline}.</strong>
      {verdict && <Paragraph text={verdict} />}
      {/* Close to the verdict, so that a reader sees at once if another version was checked than they meant. */}
      {readAs && (
        <p className={styles.readAs}>
          {' '}
          Read as <span>{readAs}</span>.
        </p>
      )}
      {details.map((text) => (
        <Paragraph key={text} text={text} />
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
