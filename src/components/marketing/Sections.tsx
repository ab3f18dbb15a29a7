import { useMemo, type ElementType, type ReactElement } from 'react';
import type { ComponentName } from '../../pipeline/markdown/registry';
import type { BodyElement, BodyNode } from '../../pipeline/markdown/tree';
import { commonComponents } from '../body/components';
import { renderNodes, type ComponentsOf } from '../body/render';
import { BuyerGuides } from './BuyerGuides';
import { CallToAction } from './CallToAction';
import { Facts } from './Facts';
import { Feature, Features } from './Features';
import { Finding } from './Finding';
import { BodySection } from './Section';
import { ServiceList } from './ServiceList';
import { Standards } from './Standards';

const marketing: ComponentsOf<'service'> = {
  ...commonComponents,
  BuyerGuides,
  CallToAction,
  Facts,
  Feature,
  Features,
  Finding,
  Section: BodySection,
  ServiceList,
  Standards,
};

const BANDS = ['Section', 'CallToAction', 'BuyerGuides', 'SampleReport'];

/** Text that stands outside any band is given a plain one. */
function inBands(nodes: BodyNode[]): BodyElement[] {
  const bands: BodyElement[] = [];
  let loose: BodyNode[] | null = null;
  for (const node of nodes) {
    if (typeof node !== 'string' && BANDS.includes(node.tag)) {
      bands.push(node);
      loose = null;
    } else if (loose) loose.push(node);
    else bands.push({ tag: 'Section', children: (loose = [node]) });
  }
  return bands;
}

/** The components that only pages have, because they need the page's own data. */
type PageComponents = Record<Exclude<ComponentName<'page'>, ComponentName<'service'>>, ElementType>;

/** A body as full-width bands. */
export function Sections({ body, extra }: { body: BodyNode[]; extra?: PageComponents }): ReactElement {
  return <>{useMemo(() => renderNodes(inBands(body), { ...marketing, ...extra }), [body, extra])}</>;
}
