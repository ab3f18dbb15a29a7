import { itemsOf, objectsOf, type Fields } from './json';
import type { Flag } from './notes';
import { providerOf, type CveRecord } from './record';
import { grouped, nameOf, shortList, unique } from './text';

export interface Product {
  device: string;
  /** The CNA's `affected` items for it, by CVE id. */
  items: Map<string, Fields[]>;
  /** Whether another provider gives versions of it too. */
  hasSecondList: boolean;
}

/** CISA spells products as CPE names do: `acme_widget`. */
const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

function productOf({ product, packageName }: Fields): string {
  const [name = '', part] = unique([nameOf(product), nameOf(packageName)].filter(Boolean));
  return part ? `${name} (${part})` : name;
}

const namesIn = ({ affected }: Fields): string[] => unique(objectsOf(affected).map(productOf));

function flagLeftOut({ id, cna, adps }: CveRecord, flag: Flag): void {
  if (namesIn(cna).includes('')) flag(id, 'A product has no name. Take it from the description.');
  const platforms = objectsOf(cna.affected).flatMap((item) => itemsOf(item.platforms));
  const named = unique(platforms.map((name) => nameOf(name)).filter(Boolean));
  if (named.length > 0) flag(id, `The rows leave out the record’s platforms: ${shortList(named, 8, '; ')}.`);
  for (const adp of adps.filter((each) => namesIn(each).length > 0)) {
    const provider = providerOf(adp) || 'Another provider';
    flag(id, `${provider} adds versions, which were not imported, of: ${shortList(namesIn(adp), 8, '; ')}.`);
  }
}

/** The products that the records name, once each. With several vendors, each name starts with its own. */
export function productsIn(records: CveRecord[], vendors: string[], flag: Flag): Product[] {
  for (const record of records) flagLeftOut(record, flag);
  const added = new Set(records.flatMap(({ adps }) => adps.flatMap(namesIn)).map(fold));
  const mentions = records.flatMap(({ id, cna }) =>
    objectsOf(cna.affected).map((item) => {
      const [vendor, name] = [nameOf(item.vendor), productOf(item) || 'Unnamed product'];
      return {
        id,
        item,
        device: vendors.length > 1 && !name.startsWith(vendor) ? `${vendor} ${name}` : name,
      };
    }),
  );
  return [...grouped(mentions, ({ device }) => device.toLowerCase()).values()].map((group) => {
    const byRecord = [...grouped(group, ({ id }) => id)];
    return {
      device: group[0]?.device ?? '',
      items: new Map(byRecord.map(([id, own]) => [id, own.map(({ item }) => item)])),
      hasSecondList: group.some(({ item }) => added.has(fold(productOf(item)))),
    };
  });
}
