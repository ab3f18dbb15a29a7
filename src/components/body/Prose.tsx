import { createElement, useMemo, type ReactElement } from 'react';
import type { BodyNode } from '../../pipeline/markdown/tree';
import { commonComponents } from './components';
import * as styles from './Prose.module.css';
import { renderNodes, type BodyProps, type Components } from './render';

export const proseClass = styles.prose;

function AnchoredHeading({ node, children, id }: BodyProps & { id: string }): ReactElement {
  const anchor = <a href={`#${id}`} className={styles.anchor} aria-label="Link to this section" />;
  return createElement(node.tag, node.props, children, anchor);
}

const components: Components = {
  ...commonComponents,
  ...Object.fromEntries(['h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, AnchoredHeading])),
};

/** A body as running text. */
export function Prose({ body }: { body: BodyNode[] }): ReactElement {
  return (
    <div data-prose className={styles.prose}>
      {useMemo(() => renderNodes(body, components), [body])}
    </div>
  );
}
