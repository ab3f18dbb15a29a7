import type { WrapPageElementBrowserArgs } from 'gatsby';
import type { ReactElement } from 'react';
import { wrapPageElement } from '../../components/layout/Layout';
import type { LiveContext } from '../../site/live';
import { Problems } from './Problems';
import { useLatestPage } from './use-latest-page';

/** Under `npm start`, shows the open page as its file now stands, with the content's problems over it. */
export default function LivePreview({ element, props }: WrapPageElementBrowserArgs): ReactElement {
  const { path, componentChunkName } = props.pageResources.page;
  // Null on Gatsby's own 404 page.
  const loadedTemplate = /src-templates-(.*)-tsx$/.exec(componentChunkName)?.[1] ?? null;
  const latest = useLatestPage(loadedTemplate ? path : props.location.pathname, loadedTemplate, props.data);

  const page = { ...props, ...latest?.props };
  const { live } = page.pageContext as { live?: LiveContext };
  const Template = latest?.Template ?? element.type;
  // Gatsby sends a page new data even when its template has changed, which would crash the one that it loaded.
  const canBeDrawn = latest || !live || live.template === loadedTemplate;
  return (
    <>
      {canBeDrawn && wrapPageElement({ element: <Template key={element.key} {...page} />, props: page })}
      <Problems problems={live?.problems ?? []} />
    </>
  );
}
