import type { PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { PRODUCTS_ROUTE } from '../advisory/links';
import { ListPage, PRODUCTS_TRAIL } from '../components/advisory-list/ListPage';
import { ProductIndex } from '../components/advisory-list/Products';
import type { ProductsContext } from '../site/plan/advisories';

export default function ProductsTemplate({ pageContext }: PageProps<object, ProductsContext>): ReactElement {
  return (
    <ListPage
      route={PRODUCTS_ROUTE}
      title="Advisories by product"
      lead="Each product that our advisories name has a page and a feed, so you can follow only what you run."
      trail={PRODUCTS_TRAIL}
    >
      <ProductIndex vendors={pageContext.vendors} />
    </ListPage>
  );
}
