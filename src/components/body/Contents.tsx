import type { ReactElement } from 'react';
import type { Heading } from '../../pipeline/markdown/tree';
import * as styles from './Contents.module.css';

/** The page's main sections. A page with a single one has no use for a list. */
export function Contents({ headings }: { headings: Heading[] }): ReactElement | null {
  const top = Math.min(...headings.map(({ depth }) => depth));
  const sections = headings.filter(({ depth }) => depth === top);
  if (sections.length < 2) return null;
  return (
    <nav aria-label="Table of contents" className={`screen-only ${styles.contents}`}>
      <p className="eyebrow">On this page</p>
      {/* Where the list has no column of its own, this folds it. The list stays outside, so that CSS alone can show it. */}
      <details>
        <summary className="eyebrow">On this page</summary>
      </details>
      <ol>
        {sections.map(({ id, text }) => (
          <li key={id}>
            <a href={`#${id}`}>{text}</a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
