import type { ReactElement } from 'react';
import { counted } from '../../text/counted';
import { inShort } from '../../text/in-short';
import { Answer } from '../advisory/Answer';
import { SeverityBadge } from '../advisory/SeverityBadge';
import { SiteLink } from '../common/SiteLink';
import type { Row } from './report';
import type { Question } from './respond';
import * as styles from './Results.module.css';

interface Props {
  row: Row;
  confirmed: Question['confirmed'];
  onConfirm: (confirmed: Question['confirmed']) => void;
}

const PLACES_IN_VIEW = 6;

function Places({ noun, places, count }: Row): ReactElement | null {
  if (count === 0) return null;
  if (count <= PLACES_IN_VIEW) {
    return (
      <p>
        {noun === 'machine' ? 'On ' : count > 1 ? 'Lines ' : 'Line '}
        {places.join(', ')}
      </p>
    );
  }
  return (
    <details>
      <summary>{counted(count, noun)}</summary>
      <p>
        {places.join(', ')}
        {count > places.length && '. The CSV has the rest.'}
      </p>
    </details>
  );
}

export function ResultRow({ row, confirmed, onConfirm }: Props): ReactElement {
  const { name, version, labels, replies, nearMisses, isNew } = row;
  const others = confirmed.filter(([label]) => !labels.includes(label));
  const [, confirmedAs] = confirmed.find(([label]) => labels.includes(label)) ?? [];
  const otherNames = labels.filter((label) => label.toLowerCase() !== name.toLowerCase());
  return (
    <>
      <div className={styles.item}>
        <strong>{name}</strong> <code>{version}</code> {isNew && <mark>New</mark>}
        {otherNames.length > 0 && <small>Listed as {inShort(otherNames, 3)}</small>}
        <Places {...row} />
        {confirmedAs && replies.length > 0 && (
          <p>
            Checked as {confirmedAs}.{' '}
            <button type="button" className={styles.choice} onClick={() => onConfirm(others)}>
              Undo
            </button>
          </p>
        )}
      </div>
      {nearMisses.length > 0 && (
        <p className={styles.offers}>
          Did you mean{' '}
          {nearMisses.map((product) => (
            <button
              key={product}
              type="button"
              className={styles.choice}
              aria-label={`Check ${name} as ${product}`}
              onClick={() =>
                onConfirm([...others, ...labels.map((label): [string, string] => [label, product])])
              }
            >
              {product}?
            </button>
          ))}
        </p>
      )}
      {replies.map((reply, index) => {
        const { flaws, kind, route = '' } = reply;
        return (
          <div key={index} className={styles.reply}>
            {!!flaws?.labels.length && (
              <p className={styles.tags}>
                <SiteLink href={route}>{inShort(flaws.labels, 3)}</SiteLink>{' '}
                {kind !== 'not-affected' && flaws.severity && (
                  <SeverityBadge severity={flaws.severity} score={flaws.score} />
                )}{' '}
                {kind !== 'not-affected' && flaws.isExploited && <b>Known exploited</b>}
              </p>
            )}
            <Answer {...reply} />
          </div>
        );
      })}
    </>
  );
}
