import { categoryKey, type Card, type Filters } from './listing';

/** Removes the differences that a paste or a phone's keyboard makes, and that a reader would not see as any. */
export function fold(text: string): string {
  return text
    .replace(/[’‘ʼ´]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Any id with spaces for its hyphens, and a CVE id with none at all, as it is properly written. */
export function withHyphens(query: string): string {
  return query
    .replace(/\bcve[ _-]*(\d{4})[ _-]*(?=\d)/g, 'cve-$1-')
    .replace(/^ghsa .*|[a-z\d][ -]+(?=\d)/g, (part) => part.replace(/[ -]+/g, '-'));
}

/** Tests folded text against a query, taken as typed and as an id. */
export function matcher(query: string): (folded: string) => boolean {
  const wanted = fold(query);
  const asId = withHyphens(wanted);
  return (folded) => folded.includes(wanted) || folded.includes(asId);
}

/** Folds the cards once, so that a keystroke only has to compare. */
export function cardFilter(cards: Card[]): (filters: Filters) => Card[] {
  const folded = cards.map((card) => ({
    card,
    // No query holds a line break, so no match runs from one field into the next.
    text: [card.title, card.description, ...card.cves].map(fold).join('\n'),
    categories: card.categories.map(categoryKey),
  }));
  return ({ query, category }) => {
    const matches = matcher(query);
    const key = categoryKey(category);
    return folded
      .filter(({ text, categories }) => matches(text) && (key === '' || categories.includes(key)))
      .map(({ card }) => card);
  };
}
