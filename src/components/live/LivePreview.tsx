import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { LiveContext, LiveStatus } from '../../site/live';
import { Problems } from './Problems';

const ASK_EVERY_MS = 300;
/** How long Gatsby is given to send a page its new data. */
const PATIENCE_MS = 3000;

/** What Gatsby gives every page. */
export interface OpenPage {
  location: { pathname: string };
  pageContext: { live?: LiveContext };
  pageResources: { page: { path: string; componentChunkName: string } };
}

async function fetchStatus(address: string): Promise<LiveStatus | null> {
  const response = await fetch(`/__live-status?${new URLSearchParams({ address })}`).catch(() => null);
  return response?.ok ? ((await response.json()) as LiveStatus) : null;
}

/**
 * Under `npm start`, keeps the open page true to its file. Gatsby sends a page new data, but never a new template,
 * and never leaves its own 404 page. The page reloads itself for those, and if the data fails to come.
 */
export default function LivePreview({
  page,
  children,
}: {
  page: OpenPage;
  children: ReactNode;
}): ReactElement {
  const { path, componentChunkName } = page.pageResources.page;
  const template = /src-templates-(.*)-tsx$/.exec(componentChunkName)?.[1] ?? null;
  const address = template ? path : page.location.pathname;
  const { live } = page.pageContext;
  const revision = live?.revision;

  useEffect(() => {
    let isCurrent = true;
    let behindSince = 0;
    const compare = async (): Promise<void> => {
      const status = await fetchStatus(address);
      if (!isCurrent) return;
      const isBehind = status && revision && status.revision !== revision;
      behindSince = isBehind ? behindSince || Date.now() : 0;
      const isStuck = isBehind && Date.now() - behindSince > PATIENCE_MS;
      if (isStuck || (status && status.template !== template)) location.reload();
      else setTimeout(() => void compare(), ASK_EVERY_MS);
    };
    void compare();
    return () => void (isCurrent = false);
  }, [address, template, revision]);

  // Another template's data would crash this one, so the page stays as it was until it reloads.
  const shown = useRef<ReactNode>(null);
  if (!live || live.template === template) shown.current = children;
  return (
    <>
      {shown.current}
      <Problems problems={live?.problems ?? []} />
    </>
  );
}
