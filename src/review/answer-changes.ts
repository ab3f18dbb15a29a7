/** The answers of "Am I affected?" that differ between a published advisory and its preview. */
import { memoize, uniq, uniqBy } from 'es-toolkit';
import { changesBetween, isWarning, STANDINGS, type Change } from '../advisory/compare';
import { idsOf, labelOf, statementsAbout } from '../advisory/flaws';
import type { Statement } from '../advisory/model';
import { isCalled, productsIn } from '../advisory/products';
import { groupsOf } from '../text/groups-of';
import type { Model } from './format';

export interface AnswerChange extends Omit<Change, 'range'> {
  /** The name, alias or package URL that a reader asks by. */
  product: string;
  /** Empty when it holds for every flaw. */
  flaws: string[];
}

type Flaw = NonNullable<Model['advisory']>['vulnerabilities'][number];

/** One flaw before and after, under the id that readers know best. */
interface Pair {
  label: string;
  old?: Flaw;
  current?: Flaw;
}

const NO_MODEL: Model = { affected: [], advisory: null };
/** Stands in for the flaws of an article that has rows and no `advisory` block. */
const UNNAMED: Flaw = { id: '', cve: null, aliases: [] };

function flawsOf({ advisory }: Model): Flaw[] {
  return advisory?.withdrawn ? [] : (advisory?.vulnerabilities ?? [UNNAMED]);
}

/** Follows each id apart, since two flaws may have swapped CVE ids. A CVE id that is gone is a loss. */
function pairsOf(published: Model, preview: Model): Pair[] {
  const byId = new Map(flawsOf(preview).flatMap((flaw) => idsOf(flaw).map((id) => [id, flaw])));
  const followed = flawsOf(published).flatMap((old): Pair[] => {
    if (old === UNNAMED || byId.has(''))
      return [{ label: labelOf(old), old, current: flawsOf(preview)[0] && UNNAMED }];
    const found = uniq([labelOf(old), ...idsOf(old)]).map((label) => ({
      label,
      old,
      current: byId.get(label),
    }));
    const kept = uniqBy(found, ({ current }) => current).filter(({ current }) => current);
    return byId.has(labelOf(old)) || (!old.cve && kept.length > 0)
      ? kept
      : [{ label: labelOf(old), old }, ...kept];
  });
  const added = flawsOf(preview).filter(
    (flaw) => !followed.some(({ current }) => current === flaw || current === UNNAMED),
  );
  return [...followed, ...added.map((current) => ({ label: labelOf(current), current }))];
}

const answersTo = ({ product }: Statement, name: string): boolean =>
  product.purl === name || isCalled(product, name);

/** Each product's name, and every published alias or package URL that leads to other rows than a name does. */
function namesToAsk(before: Statement[], after: Statement[]): string[] {
  const old = productsIn(before);
  const added = productsIn(after).filter((product) => !old.some(({ name }) => isCalled(product, name)));
  const names = [...old, ...added].map(({ name }) => name);
  const rowsOf = (name: string): string =>
    [...before, ...after].flatMap((row, index) => (answersTo(row, name) ? index : [])).join();
  const others = uniq(
    before.flatMap(({ product: { aliases, purl } }) => (purl ? [...aliases, purl] : aliases)),
  );
  const reached = new Set(others.length > 0 ? names.map(rowsOf) : []);
  return [...names, ...others.filter((name) => !reached.has(rowsOf(name)))];
}

/** Leaves out changes from one way of saying nothing to another, and the fixed versions of a product that comes or goes. */
function isNews({ before, after, isSafer, range }: Change): boolean {
  if (isSafer || isWarning(after)) return true;
  if (after === STANDINGS.unaffected) return !range.lower && !range.upper;
  return before === STANDINGS.unaffected && after === STANDINGS.unknown;
}

function changesFor(product: string, pairs: Pair[], published: Model, preview: Model): AnswerChange[] {
  const [before = [], after = []] = [published, preview].map((model) =>
    flawsOf(model).length > 0 ? model.affected.filter((row) => answersTo(row, product)) : [],
  );
  const about = (flaw: Flaw | undefined, rows: Statement[]): Statement[] =>
    flaw === UNNAMED ? rows : flaw ? statementsAbout(flaw, rows) : [];
  // Flaws with the same rows have the same changes, so a round-up of hundreds is compared only a few times.
  const compared = memoize((lists: [Statement[], Statement[]]) => changesBetween(...lists).filter(isNews), {
    getCacheKey: ([old, current]) =>
      `${old.map((row) => before.indexOf(row))} ${current.map((row) => after.indexOf(row))}`,
  });
  const concerned = pairs.filter(
    ({ old, current }) => about(old, before).length + about(current, after).length > 0,
  );
  const lines = concerned.flatMap(({ label, old, current }) => {
    // A new flaw is news only for the versions that no earlier flaw warned of.
    const changes = compared([old ? about(old, before) : before, about(current, after)]);
    return changes.filter((change) => old ?? !change.isSafer).map((change) => ({ label, change }));
  });
  const alike = groupsOf(lines, ({ change }) => [change.before, change.versions, change.after]);
  return alike.map((same) => {
    const { versions, before, after, isSafer } = same[0].change;
    const flaws = same.length === concerned.length ? [] : uniq(same.map(({ label }) => label));
    return {
      product,
      flaws,
      versions,
      before,
      after: preview.advisory?.withdrawn ? 'withdrawn' : after,
      isSafer,
    };
  });
}

function gravity({ before, after }: AnswerChange): number {
  return isWarning(before) ? 2 + Number(after === STANDINGS.unaffected) : Number(isWarning(after));
}

/** Lost warnings come first. It stops at `deadline`, as from `Date.now()`. A missing model lists nothing. */
export function answerChanges(published = NO_MODEL, preview = NO_MODEL, deadline = Infinity): AnswerChange[] {
  if (Date.now() > deadline || JSON.stringify(published) === JSON.stringify(preview)) return [];
  const pairs = pairsOf(published, preview);
  return namesToAsk(published.affected, preview.affected)
    .flatMap((product) => (Date.now() > deadline ? [] : changesFor(product, pairs, published, preview)))
    .sort((a, b) => gravity(b) - gravity(a));
}
