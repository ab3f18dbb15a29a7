import type { ReactElement } from 'react';
import type { Picture } from '../../pipeline/body/tree';
import type { Kind } from '../../pipeline/kinds';
import { Button } from '../common/Button';
import { CompanyDetail } from '../common/CompanyDetail';
import { Image } from '../common/Image';
import { SiteLink } from '../common/SiteLink';
import { Callout } from './Callout';
import { CodeBlock } from './CodeBlock';
import { Faq, Question } from './Faq';
import { Checklist, Steps } from './Lists';
import type { BodyProps, ComponentsOf } from './render';
import { Table } from './Table';

interface ImageProps {
  image: Picture;
  alt?: string;
  title?: string;
  width?: number | string;
  caption?: string;
}

function Anchor({ node, children, href }: BodyProps & { href?: string }): ReactElement {
  return href === undefined ? (
    <a {...node.props}>{children}</a>
  ) : (
    <SiteLink {...node.props} href={href}>
      {children}
    </SiteLink>
  );
}

function BodyImage({ image, alt, title, width }: ImageProps): ReactElement {
  return <Image picture={image} alt={alt} title={title} style={width ? { width } : undefined} />;
}

function Figure({ image, alt, caption }: ImageProps): ReactElement {
  return (
    <figure>
      <Image picture={image} alt={alt} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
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
