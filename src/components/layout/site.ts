import { createContext, useContext } from 'react';
import type { Company } from '../../pipeline/settings';
import type { ServiceMeta } from '../../pipeline/frontmatter/schemas';

type MenuService = Pick<ServiceMeta, 'title' | 'summary' | 'icon'> & { route: string };

/** What every page knows. */
export interface Site {
  company: Company;
  services: MenuService[];
  policies: { route: string; title: string }[];
  /** The addresses of the published files in pages/. */
  pages: string[];
  /** The open page's own `pageTitle`. */
  pageTitle?: string;
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error('useSite was called outside the layout.');
  return site;
}
