import type { ReactElement } from 'react';
import type { Diagnostic } from '../../pipeline/diagnostic';
import * as styles from './Problems.module.css';

/** The content check's findings, shown over the page under `npm start`. */
export function Problems({ problems }: { problems: Diagnostic[] }): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <details open className={`on-dark ${styles.panel}`} role="alert">
      <summary>
        {problems.length === 1 ? 'One problem' : `${problems.length} problems`} in the content. Save a fix and
        this page updates.
      </summary>
      {problems.map(({ level, file, line, cause, fix }, index) => (
        <p key={index}>
          <code>
            {file}:{line}
          </code>{' '}
          <strong>
            {level}: {cause}
          </strong>{' '}
          {fix}
        </p>
      ))}
    </details>
  );
}
