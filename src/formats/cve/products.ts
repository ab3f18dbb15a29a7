import { groupsOf } from '../../text/groups-of';
import { inShort } from '../../text/in-short';
import { isOneVendor } from '../draft/catalogue';
import type { Fields } from '../draft/json';
import { rowsOf } from '../draft/rows';
import { looseKey, nameOf, oneLine, sentencesIn, unique } from '../draft/text';
import { notesAbout, UNNAMED_PRODUCT, type Note, type ProductRows } from '../draft/types';
import { accountOf, callsAnyAffected } from './account';
import { describe, entriesOf } from './entry';
import { inEnglish, type Containers } from './flaw';
import { cpeOf, identityOf, vendorOf, type Identity } from './identity';
import { additionsIn, itemsIn, type Addition } from './items';
import { mentionsIn } from '../prose/mentions';

interface Listed extends Identity {
  items: Fields[];
}

const namesOf = ({ name, aliases }: Identity): string[] => [name, ...aliases];
const keysOf = (item: Fields): string[] =>
  [nameOf(item.product), vendorOf(item) + nameOf(item.product)].map(looseKey);
const versionsOf = (item: Fields): string => entriesOf(item).map(describe).join('; ');

function listedIn(items: Fields[], description: string): Listed[] {
  const named = items.map((item) => ({ item, ...identityOf(item, items, description) }));
  return groupsOf(named, ({ vendor, name }) => [looseKey(vendor), looseKey(name)]).map((same) => ({
    ...same[0],
    purl: same.find(({ purl }) => purl)?.purl ?? null,
    items: same.map(({ item }) => item),
  }));
}

/** The products that an addition is about. CISA spells names as CPEs do, so a vendor's only product is meant by any name. */
function ownersOf(addition: Addition, products: Listed[], repeated: Set<string>): Listed[] {
  const [key = '', fullKey] = keysOf(addition);
  const keys = (product: Listed): string[] => namesOf(product).map(looseKey);
  const same = products.filter((product) => keys(product).some((each) => each === key || each === fullKey));
  const related = products.filter(({ vendor }) => isOneVendor(vendor, vendorOf(addition)));
  // "office", with the very versions of Office 2016, says nothing of Office 2019.
  if (same.length > 0 || repeated.has(versionsOf(addition))) return same;
  if (related.length === 1) return related;
  return related.filter(
    (product) => key && keys(product).some((each) => each.includes(key) || key.includes(each)),
  );
}

/** The products that a record names, once each. Its other lists stand in where the CNA names none. */
export function productsOf(containers: Containers, notes: Note[]): ProductRows[] {
  const { cna } = containers;
  const [descriptions = [], solutions = []] = [cna.descriptions, cna.solutions].map((list) =>
    inEnglish(list).map(({ value }) => String(value)),
  );
  const description = descriptions.map((text) => oneLine(text)).join(' ');
  const [own, all] = [itemsIn(cna), additionsIn(containers)];
  const isOwn =
    all.length === 0 || own.some(({ product, packageName }) => nameOf(product) || nameOf(packageName));
  const products = listedIn(isOwn ? own : all, description);
  if (!isOwn)
    notesAbout('', notes)(`The CNA names no product, so the rows are from ${all[0]?.source}.`, 'answer');

  const repeated = new Set(own.map(versionsOf));
  const additions = (isOwn ? all : []).map((addition) => ({
    addition,
    owners: ownersOf(addition, products, repeated),
  }));
  const strangers = additions.flatMap(({ addition, owners }) =>
    owners.length > 0 || repeated.has(versionsOf(addition)) ? [] : addition,
  );
  for (const same of groupsOf(strangers, ({ source }) => source)) {
    const listed = unique(
      same.map((item) => `${vendorOf(item)} ${nameOf(item.product)} ${versionsOf(item)}`.trim()),
    );
    notesAbout('', notes)(
      `By ${same[0].source} these are affected too, and have no row: ${inShort(listed, 8, '; ')}.`,
      'answer',
    );
  }

  const mentions = mentionsIn(descriptions, solutions, products.map(namesOf));
  if (mentions.some(({ mayBeAnothers }) => mayBeAnothers))
    notesAbout('', notes)(
      'The description may give versions of a product that has no row. Read it.',
      'answer',
    );
  const read = products.map((product, index) => {
    const { name, purl, items } = product;
    const device = name || UNNAMED_PRODUCT;
    const say = notesAbout(device, notes);
    if (!name) say('The product has no name. Take it from the description.', 'answer');
    const added = additions.flatMap(({ addition, owners }) => (owners.includes(product) ? addition : []));
    const said = mentions.filter(
      (mention) => mention.products.length === 0 || mention.products.includes(index),
    );
    const account = accountOf(
      { device, purl, items, additions: added, mentions: said, isOnly: products.length === 1 },
      say,
    );
    return { product, account, say, cpe: cpeOf([...items, ...added], product) };
  });
  const isAnyAffected = read.some(
    ({ account }) => callsAnyAffected(account.listings) || account.unread.length > 0,
  );
  const opening = looseKey(sentencesIn(description)[0] ?? '');
  return read.map(({ product, account, say, cpe }) => {
    // Beside affected products, one with no affected version is "affected: none". The record's own subject never is.
    const isSubject =
      !isAnyAffected ||
      (opening.includes(looseKey(product.name)) && !/notaffected|notimpacted/.test(opening));
    if (isSubject && !callsAnyAffected(account.listings) && account.unread.length === 0)
      account.unread.push('Affected versions not stated');
    const { vendor, aliases, suite } = product;
    return { vendor, aliases, suite, cpe, rows: rowsOf(account, say) };
  });
}
