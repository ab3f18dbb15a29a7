import type { PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { productFeedPath } from '../advisory/links';
import { pageRoute } from '../advisory/listing';
import { FlawList } from '../components/advisory-list/FlawList';
import { ListPage, PRODUCTS_TRAIL } from '../components/advisory-list/ListPage';
import { UnaffectedIn, ProductFacts } from '../components/advisory-list/Products';
import { VersionChecker } from '../components/advisory/VersionChecker';
import { Button } from '../components/common/Button';
import type { ProductContext } from '../site/plan/advisories';

export default function ProductTemplate({ pageContext }: PageProps<object, ProductContext>): ReactElement {
  const { list, product, slug, hasRows, unaffectedIn } = pageContext;
  const feed = productFeedPath(slug);
  return (
    <ListPage
      key={slug}
      route={pageRoute(list.listRoute, list.page)}
      title={`${product.name} advisories`}
      lead={`What we have published about ${product.name}. Its feed brings each new advisory, correction and withdrawal.`}
      trail={[...PRODUCTS_TRAIL, { label: product.name, route: list.listRoute }]}
      feed={feed}
      actions={
        <Button href={feed} look="light">
          Follow its Atom feed
        </Button>
      }
    >
      <ProductFacts {...product} />
      {hasRows && <VersionChecker product={product.name} />}
      <FlawList built={list} product={product.name} />
      {unaffectedIn.length > 0 && <UnaffectedIn unaffectedIn={unaffectedIn} />}
    </ListPage>
  );
}
