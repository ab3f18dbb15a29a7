import type { PageProps } from 'gatsby';
import { Fragment, type ReactElement } from 'react';
import { INVENTORY_ROUTE } from '../inventory/data';
import { ADVISORY_FEED_PATH, CSAF_PROVIDER_PATH, osvArchivePath, PRODUCTS_ROUTE } from '../advisory/links';
import { pageRoute } from '../advisory/listing';
import { ADVISORIES_SCREEN } from '../advisory/screens';
import { FlawList } from '../components/advisory-list/FlawList';
import { ADVISORIES_TRAIL, ListPage } from '../components/advisory-list/ListPage';
import { VersionChecker } from '../components/advisory/VersionChecker';
import { Button } from '../components/common/Button';
import type { BuiltList } from '../site/plan/advisories';

const actions = (
  <>
    <Button href={INVENTORY_ROUTE} look="light">
      Check an inventory
    </Button>
    <Button href={PRODUCTS_ROUTE} look="outline">
      Browse by product
    </Button>
  </>
);

export default function AdvisoriesTemplate({
  pageContext: { list, ecosystems },
}: PageProps<object, { list: BuiltList; ecosystems: string[] }>): ReactElement {
  return (
    <ListPage
      route={pageRoute(list.listRoute, list.page)}
      {...ADVISORIES_SCREEN}
      trail={ADVISORIES_TRAIL}
      actions={actions}
    >
      <VersionChecker />
      <FlawList built={list} />
      <p>
        Follow these advisories in a reader with the <a href={ADVISORY_FEED_PATH}>Atom feed</a>, or take{' '}
        <a href={CSAF_PROVIDER_PATH}>CSAF for your tools</a>.
        {ecosystems.length > 0 && ' Flaws in packages are also published as OSV archives for scanners:'}
        {ecosystems.map((name, index) => (
          <Fragment key={name}>
            {' '}
            <a href={encodeURI(osvArchivePath(name))}>{name}</a>
            {index + 1 < ecosystems.length ? ',' : '.'}
          </Fragment>
        ))}
      </p>
    </ListPage>
  );
}
