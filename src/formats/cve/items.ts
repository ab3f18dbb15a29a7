/** The items of a record's `affected`, and the other lists of versions that it may hold, in the same form. */
import { groupsOf } from '../../text/groups-of';
import { objectsOf, fieldsOf, type Fields } from '../draft/json';
import { nameOf, oneLine } from '../draft/text';
import type { Containers } from './flaw';

/** An item from outside the CNA's `affected`. */
export interface Addition extends Fields {
  /** Where it stands, to follow "By" in a note. */
  source: string;
}

const MODEL_AND_VERSION = /^([A-Z][\w-]*\d[\w-]*) (v?\d[\w.-]*)$/;

/** `lessThan: "R1 1.3.3, R2 1.1.0"` is a product for each model. */
function oneForEachModel(item: Fields): Fields[] {
  const [entry, second] = objectsOf(item.versions);
  const models = oneLine(entry?.lessThan)
    .split(/, ?/)
    .map((part) => MODEL_AND_VERSION.exec(part));
  if (second || models.length < 2 || !models.every((model) => model !== null)) return [item];
  return models.map(([, product, lessThan]) => ({
    ...item,
    product,
    cpes: [],
    versions: [{ ...entry, lessThan }],
  }));
}

/** "13.1-FIPS, less than patch 37.241" counts the builds of another edition, which is a product of its own. */
function oneForEachEdition(item: Fields): Fields[] {
  const entries = objectsOf(item.versions).map((entry) => {
    const [, version, edition] = /^([\d.]+)[ -]([a-z]{3}.*)$/i.exec(oneLine(entry.version, 60)) ?? [];
    return entry.versionType === 'patch' && edition
      ? { edition, entry: { ...entry, version } }
      : { edition: '', entry };
  });
  if (entries.every(({ edition }) => !edition)) return [item];
  return groupsOf(entries, ({ edition }) => edition).map((same) => ({
    ...item,
    product: `${nameOf(item.product)} ${same[0].edition}`,
    versions: same.map(({ entry }) => entry),
  }));
}

export const itemsIn = ({ affected }: Fields): Fields[] =>
  objectsOf(affected).flatMap(oneForEachModel).flatMap(oneForEachEdition);

function itemOfCpe(match: Fields): Addition {
  const [, , , vendor, product, exact] = oneLine(match.criteria, 250).replaceAll('\\', '').split(':');
  const { versionEndExcluding: lessThan, versionEndIncluding: lessThanOrEqual } = match;
  const start = match.versionStartIncluding ?? match.versionStartExcluding;
  const versions =
    start || lessThan || lessThanOrEqual
      ? [
          {
            version: start ?? '0',
            lessThan: lessThan ?? (lessThanOrEqual ? undefined : '*'),
            lessThanOrEqual,
          },
        ]
      : [{ version: exact }].filter(() => /\d/.test(exact ?? ''));
  const source = 'its "cpeApplicability"';
  return {
    source,
    vendor,
    product,
    cpes: [match.criteria],
    versions: versions.map((each) => ({ ...each, status: 'affected' })),
  };
}

export function additionsIn({ cna, adps }: Containers): Addition[] {
  const nodes = [cna, ...adps]
    .flatMap(({ cpeApplicability }) => objectsOf(cpeApplicability))
    .flatMap((each) => objectsOf(each.nodes));
  const matches = nodes.flatMap(({ negate, cpeMatch }) => (negate === true ? [] : objectsOf(cpeMatch)));
  return [
    ...adps.flatMap((adp) => {
      const source = `the list that ${nameOf(fieldsOf(adp.providerMetadata).shortName, 40) || 'another provider'} added`;
      return itemsIn(adp).map((item) => ({ ...item, source }));
    }),
    ...matches.filter(({ vulnerable }) => vulnerable !== false).map(itemOfCpe),
  ];
}
