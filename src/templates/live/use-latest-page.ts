import { useEffect, useState, type ElementType } from 'react';
import type { LiveProps, LiveStatus } from '../../site/live';

const ASK_EVERY_MS = 200;

interface LatestPage {
  address: string;
  /** Only where it is not the template that Gatsby loaded. */
  Template?: ElementType;
  props: LiveProps;
}

async function fetchStatus(address: string, revision: string): Promise<LiveStatus | null> {
  const query = new URLSearchParams({ address, revision });
  const response = await fetch(`/__live-status?${query}`).catch(() => null);
  return response?.ok ? ((await response.json()) as LiveStatus) : null;
}

async function loadTemplate(name: string): Promise<ElementType> {
  const file = (await import(/* webpackExclude: /live.\w+\.tsx$/ */ `../${name}.tsx`)) as {
    default: ElementType;
  };
  return file.default;
}

/**
 * Keeps asking the server for the page at this address. Gatsby's own updates would not do: they never bring another
 * template, and one that is sent while the page loads is lost. Its `loadedData` changes when a developer edits a query.
 */
export function useLatestPage(
  address: string,
  loadedTemplate: string | null,
  loadedData: unknown,
): LatestPage | undefined {
  const [latest, setLatest] = useState<LatestPage>();

  useEffect(() => {
    let isCurrent = true;
    const follow = async (revision: string): Promise<void> => {
      const status = await fetchStatus(address, revision);
      if (!isCurrent) return;
      if (status?.props && status.template && loadedTemplate) {
        const Template = status.template === loadedTemplate ? undefined : await loadTemplate(status.template);
        if (isCurrent) setLatest({ address, Template, props: status.props });
      } else if (status && hasComeOrGone(status, loadedTemplate)) return location.reload();
      setTimeout(() => void follow(status?.revision ?? revision), ASK_EVERY_MS);
    };
    void follow('');
    return () => void (isCurrent = false);
  }, [address, loadedTemplate, loadedData]);

  return latest?.address === address ? latest : undefined;
}

/** Only a reload leads to or from Gatsby's 404 page, or follows a redirect. */
function hasComeOrGone({ template }: LiveStatus, loadedTemplate: string | null): boolean {
  return template === 'redirect' || (template === null) !== (loadedTemplate === null);
}
