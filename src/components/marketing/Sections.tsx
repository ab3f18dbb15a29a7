import { useMemo, type ReactElement } from 'react';
import type { BodyElement, BodyNode } from '../../pipeline/body/tree';
import { commonComponents } from '../body/components';
import { renderNodes, type Components } from '../body/render';
import { CallToAction } from './CallToAction';
import { Feature, Features } from './Features';
import { Finding } from './Finding';
import { BodySection } from './Section';
import { ServiceList } from './ServiceList';
import { Standards } from './Standards';

const marketing: Components = {
  ...commonComponents,
  CallToAction,
  Feature,
  Features,
  Finding,
  Section: BodySection,
  ServiceList,
  Standards,
};

/** Text that stands outside any band is given a plain one. */
function inBands(nodes: BodyNode[]): BodyElement[] {
  const bands: BodyElement[] = [];
  let loose: BodyNode[] | null = null;
  for (const node of nodes) {
    if (typeof node !== 'string' && ['Section', 'CallToAction'].includes(node.tag)) {
      bands.push(node);
      loose = null;
    } else if (loose) loose.push(node);
    else bands.push({ tag: 'Section', children: (loose = [node]) });
  }
  return bands;
}

/** A body as full-width bands. `extra` adds the components that need the page's own data. */
export function Sections({ body, extra }: { body: BodyNode[]; extra?: Components }): ReactElement {
  return <>{useMemo(() => renderNodes(inBands(body), { ...marketing, ...extra }), [body, extra])}</>;
}
