import type { ReactElement, RefObject } from 'react';
import { Button } from '../common/Button';
import { ArticleSearch } from './ArticleSearch';
import * as styles from './Sidebar.module.css';

export function Sidebar({ article }: { article: RefObject<HTMLElement> }): ReactElement {
  return (
    <aside className={`screen-only ${styles.sidebar}`} aria-label="Search and contact">
      <div className={styles.widgets}>
        <div className={`needs-script ${styles.search}`}>
          <h2>Search this article</h2>
          <ArticleSearch article={article} />
        </div>
        <div className={`on-dark ${styles.together}`}>
          <h2>Work Together</h2>
          <p>
            Want to know whether your own systems are exposed? Tell us what you run, and we will suggest a
            test.
          </p>
          <Button href="/contact" look="light">
            Contact us
          </Button>
        </div>
      </div>
    </aside>
  );
}
