import type { PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { PRODUCTS_ROUTE } from '../advisory/links';
import { PRODUCTS_SCREEN } from '../advisory/screens';
import { ListPage, PRODUCTS_TRAIL } from '../components/advisory-list/ListPage';
import { ProductIndex } from '../components/advisory-list/Products';
import type { ProductsContext } from '../site/plan/advisories';

export default function ProductsTemplate({ pageContext }: PageProps<object, ProductsContext>): ReactElement {
  return (
    <ListPage route={PRODUCTS_ROUTE} {...PRODUCTS_SCREEN} trail={PRODUCTS_TRAIL}>
      <ProductIndex vendors={pageContext.vendors} />
    </ListPage>
  );
}
