import type { ReactElement } from 'react';
import { versionBeside, type Result } from '../../inventory/results';
import { SeverityBadge } from '../advisory/SeverityBadge';
import { SiteLink } from '../common/SiteLink';
import { WholeIds } from '../common/WholeIds';
import * as styles from './Results.module.css';

interface Props {
  result: Result;
  isNew: boolean;
  /** The product that the reader said this item is. */
  confirmedAs?: string;
  /** Says which product the item is, or takes that back. */
  onConfirm: (product?: string) => void;
}

export function ResultRow({ result, isNew, confirmedAs, onConfirm }: Props): ReactElement {
  const { item, verdict, flaw, fixed, reason, nearMisses = [] } = result;
  const isSafe = verdict === 'not-affected';
  return (
    <>
      <div className={styles.item}>
        <strong>{item.label}</strong> <code>{versionBeside(item)}</code>{' '}
        {item.line && <small>Line {item.line}</small>}
        {flaw && confirmedAs && (
          <p>
            Checked as {confirmedAs}.{' '}
            <button type="button" className={styles.choice} onClick={() => onConfirm()}>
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
              aria-label={`Check ${item.label} as ${product}`}
              onClick={() => onConfirm(product)}
            >
              {product}?
            </button>
          ))}
        </p>
      )}
      {flaw && (
        <div className={styles.flaw}>
          <p className={styles.tags}>
            {isNew && <mark>New</mark>}{' '}
            <SiteLink href={flaw.route}>{flaw.label || 'Read the article'}</SiteLink>{' '}
            {!isSafe && flaw.severity && (
              <SeverityBadge severity={flaw.severity} score={flaw.score ?? undefined} />
            )}{' '}
            {!isSafe && flaw.exploited && <b>Known exploited</b>}
          </p>
          <p>{flaw.title}</p>
        </div>
      )}
      {flaw && (
        <div className={styles.advice}>
          {verdict === 'affected' && fixed && (
            <p>
              <strong>
                Move to <code>{fixed}</code>
              </strong>
            </p>
          )}
          <p>
            <WholeIds>{verdict === 'affected' ? reason.replace(`Move to ${fixed}.`, '') : reason}</WholeIds>
          </p>
        </div>
      )}
    </>
  );
}
