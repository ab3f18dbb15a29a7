import type { ChosenRoles, Role } from '../inventory';
import type { Profile } from './profiles';

export interface TableColumn extends Profile {
  role: Role;
  /** Whatever its role, each cell in it that names a known product is an item. */
  isSearched: boolean;
}

/** Picks a role's columns among those that are still `free`. `taken` gives the columns that have a role. */
type Rule = (free: Profile[], taken: (role: Role) => Profile[]) => (Profile | undefined)[];

/** The header says nothing, or only "Name". */
const isUnmarked = ({ hint }: Profile): boolean => !hint || hint === 'name';
const isNumbered = (column: Profile): boolean =>
  (isUnmarked(column) || column.hint === 'product') && column.shares.versions >= 0.3;
const hasProducts = (taken: Parameters<Rule>[1]): boolean =>
  taken('product').length > 0 || taken('version').some(({ productInHeader }) => productInHeader);

const markedProducts: Rule = (free) =>
  free.filter(
    ({ hint = 'name', shares }) =>
      (hint === 'product' && shares.versions < 0.5) ||
      hint === 'identifier' ||
      (['name', 'version', 'kind'].includes(hint) && shares.known >= 0.5),
  );

/** "Agent version" is the installed version only beside a product column called "Agent". */
const markedVersions: Rule = (free, taken) =>
  free.filter(
    ({ hint, header, stem }) =>
      hint === 'version' ||
      (hint === 'otherNumber' && /ver/i.test(header) && taken('product').some((each) => each.stem === stem)),
  );

/** A column of numbers such as 15.7 holds the versions only if no other does. */
const unmarkedVersions: Rule = (free, taken) => {
  const numbered = free.filter((each) => isNumbered(each) && each.shares.addresses < 0.8);
  const sure = numbered.filter(
    ({ shares, header, hint, productInHeader }) =>
      shares.longVersions >= 0.2 ||
      hint === 'product' ||
      productInHeader ||
      /install|current|running/i.test(header),
  );
  return sure.length + taken('version').length > 0 ? sure : numbered;
};

/** In "Name, Version, OS" the name is a program's. In "Name, OS, Version" it is a machine's. */
const nameBeforeVersion: Rule = (free, taken) => {
  const [version] = taken('version');
  const isRival = (each: Profile): boolean =>
    !version || each.index < version.index || each.topic === 'application';
  const others = [
    ...taken('product').filter(isRival),
    ...free.filter(({ hint, hasKnown }) => !hint && hasKnown),
  ];
  if (!version || version.productInHeader || others.length > 0) return [];
  return free.filter(({ hint, index }) => hint === 'name' && index < version.index);
};

const anyProducts: Rule = (free, taken) => {
  if (hasProducts(taken)) return [];
  const known = free.filter(({ hasKnown }) => hasKnown);
  if (known.length > 0) return known.some(isUnmarked) ? known.filter(isUnmarked) : known;
  // Among many columns with no header to go by, a guess might show a password.
  const texts = free.filter((each) => !each.isEmpty && (isUnmarked(each) || each.hint === 'host'));
  const before = texts.findLast(({ index }) => index < (taken('version')[0]?.index ?? 0));
  return texts.length <= 2 ? [before ?? texts[0]] : [];
};

const host: Rule = (free) => [
  free.find(({ hint }) => hint === 'host') ??
    free.find(({ hint, index, shares }) => hint === 'name' || (!hint && index === 0 && shares.hosts >= 0.5)),
];

/** In this order. A column keeps the first role that it is given. */
const RULES: [Role, Rule][] = [
  ['product', markedProducts],
  ['version', markedVersions],
  ['version', unmarkedVersions],
  ['product', nameBeforeVersion],
  ['product', anyProducts],
  ['vendor', (free) => [free.find(({ hint }) => hint === 'vendor')]],
  ['host', host],
];

/** Decides what each column holds, by its cells and with its header as a hint. The reader's choice comes last. */
export function readColumns(profiles: Profile[], chosen: ChosenRoles): TableColumn[] {
  const roles = new Map<Profile, Role>();
  const taken = (role: Role): Profile[] => profiles.filter((each) => roles.get(each) === role);
  for (const [role, rule] of RULES) {
    const free = profiles.filter((each) => !roles.has(each) && each.hint !== 'secret');
    for (const column of rule(free, taken)) if (column) roles.set(column, role);
  }
  return profiles.map((profile) => ({
    ...profile,
    role: chosen[profile.index] ?? roles.get(profile) ?? 'unused',
    isSearched: profile.hasKnown && !chosen[profile.index] && profile.hint !== 'vendor',
  }));
}
