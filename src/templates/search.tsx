import type { ReactElement } from 'react';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import { SiteSearch } from '../components/search/SiteSearch';
import { SEARCH_ROUTE } from '../search/address';

const TITLE = 'Search';
const LEAD = 'Every article, advisory, service and policy.';
const trail = [{ label: TITLE, route: SEARCH_ROUTE }];

export default function SearchTemplate(): ReactElement {
  return (
    <>
      <Seo route={SEARCH_ROUTE} title={TITLE} description={LEAD} trail={trail} />
      <Hero heading={TITLE} trail={trail} />
      <SiteSearch />
    </>
  );
}
