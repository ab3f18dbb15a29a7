import type { Product, Statement } from '../advisory/model';
import { nameKey } from '../advisory/products';
import type { DataArticle } from './data';
import type { Item } from './inventory';
import { describePurl, type Purl } from './purl';

/** One article's rows about one product. */
export interface Subject {
  article: DataArticle;
  product: Product;
  purl: Purl | null;
  /** All that a reader may call it. */
  names: Set<string>;
  statements: Statement[];
}

/** The subjects of every article, by each purl and name that leads to them. */
export type SubjectIndex = Map<string, Subject[]>;

function namesOf({ name, vendor, aliases }: Product, purl: Purl | null, article: DataArticle): string[] {
  const maker = vendor ?? article.advisory?.vendor;
  const own = [name, ...aliases];
  return [...own, ...(maker ? own.map((each) => `${maker} ${each}`) : []), ...(purl?.names ?? [])];
}

function subjectsOf(article: DataArticle): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const statement of article.affected) {
    const { product } = statement;
    const purl = product.purl ? describePurl(product.purl) : null;
    const key = purl?.key ?? nameKey(product.name);
    const subject = subjects.get(key) ?? { article, product, purl, names: new Set(), statements: [] };
    for (const name of namesOf(product, purl, article)) subject.names.add(nameKey(name));
    subject.statements.push(statement);
    subjects.set(key, subject);
  }
  return [...subjects.values()];
}

export function addTo<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

export function indexSubjects(articles: DataArticle[]): SubjectIndex {
  const index: SubjectIndex = new Map();
  for (const subject of articles.flatMap(subjectsOf)) {
    for (const name of subject.names) addTo(index, name, subject);
    if (subject.purl) addTo(index, `pkg:${subject.purl.key}`, subject);
  }
  return index;
}

/** What an item is called. A purl gives the package's name. */
export function itemNames({ label, names = [] }: Item, purl: Purl | null): string[] {
  return [...new Set([...(purl?.names ?? [label]), ...names])];
}

export function subjectsCalled(index: SubjectIndex, name: string): Subject[] {
  const key = nameKey(name);
  const asPython = index.get(`pkg:pypi/${key.replace(/[-_.]+/g, '-')}`) ?? [];
  return [...(index.get(key) ?? []), ...asPython];
}

/** Two purls that differ are two packages, whatever their names. A generic purl says no more than a name. */
function mayBeSame(a: Purl | null, b: Purl | null): boolean {
  return !a || !b || a.key === b.key || a.type === 'generic' || b.type === 'generic';
}

export function subjectsFor(index: SubjectIndex, names: string[], purl: Purl | null): Subject[] {
  const direct = [
    ...(purl ? (index.get(`pkg:${purl.key}`) ?? []) : []),
    ...names.flatMap((name) => subjectsCalled(index, name)).filter((each) => mayBeSame(each.purl, purl)),
  ];
  if (direct.length === 0) return [];
  // Another article may name the same product without its purl, or the same purl under another name.
  const keys = new Set(direct.flatMap((each) => (each.purl ? [`pkg:${each.purl.key}`] : [])));
  const productNames = new Set(direct.flatMap((each) => (each.purl ? [nameKey(each.product.name)] : [])));
  const samePurl = [...keys].flatMap((key) => index.get(key) ?? []);
  const sameName = [...productNames].flatMap((name) => index.get(name) ?? []).filter((each) => !each.purl);
  return [...new Set([...direct, ...samePurl, ...sameName])];
}
