import { idsOf } from '../../advisory/flaws';
import { previewOf } from '../../advisory/history';
import { ADVISORIES_ROUTE, PRODUCTS_ROUTE, productRoute } from '../../advisory/links';
import type { Statement } from '../../advisory/model';
import { ADVISORIES_SCREEN, INVENTORY_SCREEN, PRODUCTS_SCREEN } from '../../advisory/screens';
import { INVENTORY_ROUTE } from '../../inventory/data';
import type { Outline } from '../../pipeline/document';
import type { Meta } from '../../pipeline/kinds';
import { advisoryArticles } from '../advisories/articles';
import { followedProducts } from '../advisories/products';

export type Words = (string | null | undefined)[];

/** A page as the search knows it. `title`, `label` and `about` are as in `PageFacts`. */
export interface SearchedPage {
  route: string;
  kind: string;
  title: string;
  label?: string;
  about: Words;
  text: Words;
}

const SCREENS = {
  [ADVISORIES_ROUTE]: ADVISORIES_SCREEN,
  [PRODUCTS_ROUTE]: PRODUCTS_SCREEN,
  [INVENTORY_ROUTE]: INVENTORY_SCREEN,
};

const versionsIn = (rows: Statement[]): Words => rows.flatMap(({ affected, fixed }) => [affected, fixed]);

function subjectsOf(meta: Meta): Words {
  if (meta.kind !== 'article') return [];
  const { advisory, affected } = meta;
  return [
    ...(advisory ? [advisory.id, advisory.vendor, ...advisory.products] : []),
    ...(advisory?.vulnerabilities.flatMap((flaw) => [...idsOf(flaw), flaw.vendor, ...flaw.cwe]) ?? []),
    ...affected.flatMap(({ device, product }) => [device, product.name, ...product.aliases]),
  ];
}

/** The words that a page shows from its frontmatter. */
function frontmatterWords(meta: Meta): Words {
  if (meta.kind !== 'article') return 'heading' in meta ? [meta.heading, meta.lead] : [];
  const { advisory, affected, categories } = meta;
  return [
    advisory?.withdrawn?.reason,
    advisory?.action,
    ...(advisory?.vulnerabilities.flatMap((flaw) => [flaw.title, flaw.workaround, ...flaw.credits]) ?? []),
    ...(advisory?.revisions.map(({ summary }) => summary) ?? []),
    ...versionsIn(affected),
    ...categories,
  ];
}

function kindName(meta: Meta): string {
  if (meta.kind === 'article' && meta.advisory)
    return meta.advisory.withdrawn ? 'Withdrawn advisory' : 'Advisory';
  return meta.kind.replace(/^./, (first) => first.toUpperCase());
}

function documentPage({ route, text, meta }: Outline): SearchedPage[] {
  if (!meta) return [];
  const { title, description } = meta.kind === 'article' ? previewOf(meta) : meta;
  return [
    {
      route,
      kind: kindName(meta),
      title,
      about: subjectsOf(meta),
      text: [description, text, ...frontmatterWords(meta)],
    },
  ];
}

/** The documents, each product's page, and the screens that no file stands for. */
export function searchedPages(documents: Outline[]): SearchedPage[] {
  const products = followedProducts(advisoryArticles(documents)).map(({ product, slug, articles }) => {
    const rows = articles.flatMap(({ advisory, affected }) => (advisory.withdrawn ? [] : affected));
    const text = [product.name, product.vendor, ...product.aliases, ...versionsIn(rows)];
    return {
      route: productRoute(slug),
      kind: 'Product',
      title: '',
      label: `${product.name} advisories`,
      about: [],
      text,
    };
  });
  const screens = Object.entries(SCREENS).map(([route, { title, lead }]) => ({
    route,
    kind: 'Page',
    title,
    about: [],
    text: [lead],
  }));
  return [...documents.flatMap(documentPage), ...products, ...screens];
}
