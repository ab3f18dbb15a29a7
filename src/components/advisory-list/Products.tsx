import type { ReactElement } from 'react';
import { productRoute } from '../../advisory/links';
import type { Product } from '../../advisory/model';
import type { ProductContext, ProductsContext } from '../../site/plan/advisories';
import { SiteLink } from '../common/SiteLink';
import * as styles from './Products.module.css';

export function ProductIndex({ vendors }: ProductsContext): ReactElement {
  if (vendors.length === 0) return <p>No advisories have been published yet.</p>;
  return (
    <div>
      {vendors.map((vendor) => (
        <section key={vendor.name} className={styles.vendor}>
          <h2>{vendor.name}</h2>
          <ul>
            {vendor.products.map(({ name, slug, flaws }) => (
              <li key={slug}>
                <SiteLink href={productRoute(slug)}>{name}</SiteLink>{' '}
                <small>{flaws === 1 ? '1 flaw listed' : `${flaws || 'No'} flaws listed`}</small>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function ProductFacts({ vendor, aliases, purl, cpe }: Product): ReactElement {
  const facts = {
    Vendor: vendor,
    'Also called': aliases.join(', '),
    'Package URL': purl && <code>{purl}</code>,
    CPE: cpe && <code>{cpe}</code>,
  };
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function UnaffectedIn({ unaffectedIn }: Pick<ProductContext, 'unaffectedIn'>): ReactElement {
  return (
    <section className={styles.unaffectedIn}>
      <h2>Also named in</h2>
      <ul>
        {unaffectedIn.map(({ route, title, isWithdrawn }) => (
          <li key={route}>
            {isWithdrawn ? 'Withdrawn' : 'Not affected'}: <SiteLink href={route}>{title}</SiteLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
