import type { ReactElement } from 'react';
import type { BodyNode, Heading } from '../../pipeline/markdown/tree';
import { Contents } from '../body/Contents';
import { Prose } from '../body/Prose';
import * as styles from './PolicyText.module.css';

export function PolicyText({ body, headings }: { body: BodyNode[]; headings: Heading[] }): ReactElement {
  return (
    <div className={`container ${styles.policy}`}>
      <Contents headings={headings} />
      <article>
        <Prose body={body} />
      </article>
    </div>
  );
}
