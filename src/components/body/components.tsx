import type { ReactElement } from 'react';
import type { Kind } from '../../pipeline/kinds';
import { Button } from '../common/Button';
import { CompanyDetail } from '../common/CompanyDetail';
import { SiteLink } from '../common/SiteLink';
import { Callout } from './Callout';
import { CodeBlock } from './CodeBlock';
import { Faq, Question } from './Faq';
import { Checklist, Steps } from './Lists';
import { BodyImage, Figure } from './Pictures';
import type { BodyProps, ComponentsOf } from './render';
import { Table } from './Table';

function Anchor({ node, children, href }: BodyProps & { href?: string }): ReactElement {
  return href === undefined ? (
    <a {...node.props}>{children}</a>
  ) : (
    <SiteLink {...node.props} href={href}>
      {children}
    </SiteLink>
  );
}

function TaskBox({ checked = false }: { checked?: boolean }): ReactElement {
  return <input type="checkbox" disabled checked={checked} aria-label={checked ? 'Done' : 'To do'} />;
}

/** What plain text, such as an article or a policy, may use. Services and pages add to it. */
export const commonComponents: ComponentsOf<Exclude<Kind, 'service' | 'page'>> = {
  a: Anchor,
  img: BodyImage,
  input: TaskBox,
  pre: CodeBlock,
  table: Table,
  Button,
  Callout,
  Checklist,
  Company: CompanyDetail,
  Faq,
  Figure,
  Question,
  Steps,
};
