import { answerFor } from '../../advisory/answer';
import { idsOf, labelOf, statementsAbout } from '../../advisory/flaws';
import type { Findings, Product, Statement } from '../../advisory/model';
import { isCalled, productsIn, statementsFor } from '../../advisory/products';
import { SCHEMES } from '../../advisory/versions/schemes/all';
import type { Model } from './format';
import { sampleVersions, type Sample } from './sample-versions';

/** "Grafana 11.6.1 was affected, and would now be not affected." */
export interface AnswerChange {
  /** The name, alias or package URL that a reader asks by. */
  product: string;
  version: string;
  /** False for a sample from between the versions that the rows name. */
  isNamed: boolean;
  /** Empty when the advisory's whole answer changes, and otherwise the flaws whose own answer does. */
  flaws: string[];
  before: string;
  after: string;
  /** A reader who was warned, or left in doubt, would now have less reason to act. */
  isSafer: boolean;
}

const NOT_AFFECTED = 'not affected';
const [AFFECTED, IN_DOUBT, NOT_LISTED, WITHDRAWN] = ['affected', 'in doubt', 'not listed', 'withdrawn'];
const NO_MODEL: Model = { affected: [], advisory: null };

type Flaw = NonNullable<Model['advisory']>['vulnerabilities'][number];

function answerOf(model: Model, product: string, version: string): string {
  // A model leaves out only those parts of the findings that no answer reads.
  const { kind, reason, conditions } = answerFor(model as unknown as Findings, product, version, SCHEMES);
  if (kind === 'affected')
    return conditions ? `${AFFECTED} only when ${[...conditions].sort().join(', or when ')}` : AFFECTED;
  if (kind === 'not-affected') return NOT_AFFECTED;
  return reason === 'withdrawn' ? WITHDRAWN : reason === 'not-listed' ? NOT_LISTED : IN_DOUBT;
}

const isWarning = (answer: string): boolean => answer.startsWith(AFFECTED);

/** Leaves out changes from one way of saying nothing to another, and the fixed versions of a product that comes or goes. */
function isNews(before: string, after: string, isCleared: boolean): boolean {
  if (before === after) return false;
  if (isWarning(before) || isWarning(after)) return true;
  return after === NOT_AFFECTED
    ? before !== NOT_LISTED || isCleared
    : before === NOT_AFFECTED && after === IN_DOUBT;
}

function isSafer(before: string, after: string): boolean {
  return isWarning(before) ? after !== AFFECTED : after === NOT_AFFECTED && before !== NOT_LISTED;
}

/** For sorting: lost warnings come first, and among them those that become "not affected". */
export function gravestFirst(a: AnswerChange, b: AnswerChange): number {
  const gravity = ({ before, after }: AnswerChange): number =>
    isWarning(before) ? 2 + Number(after === NOT_AFFECTED) : Number(isWarning(after));
  return gravity(b) - gravity(a);
}

/** One question put to both models: about a product, for the whole advisory or for some of its flaws. */
interface Question {
  product: string;
  flaws: string[];
  models: [Model, Model];
}

function withFlaws(model: Model, vulnerabilities: Flaw[]): Model {
  return { ...model, advisory: model.advisory && { ...model.advisory, vulnerabilities } };
}

/** Flaws with the same rows have the same answer, so a round-up of hundreds is asked about only a few. */
function rowsKey(flaw: Flaw | undefined, rows: Statement[]): string {
  return flaw
    ? statementsAbout(flaw, rows)
        .map((row) => rows.indexOf(row))
        .join()
    : 'gone';
}

function questionsAbout(product: string, before: Model, after: Model): Question[] {
  const [oldRows, newRows] = [
    statementsFor(product, before.affected),
    statementsFor(product, after.affected),
  ];
  const distinct = (model: Model, rows: Statement[]): Model =>
    withFlaws(model, [
      ...new Map(model.advisory?.vulnerabilities.map((flaw) => [rowsKey(flaw, rows), flaw])).values(),
    ]);
  const byId = new Map(
    after.advisory?.vulnerabilities.flatMap((flaw) => idsOf(flaw).map((id) => [id, flaw])),
  );
  const byRows = new Map<string, Question>();
  for (const old of before.advisory?.vulnerabilities ?? []) {
    const [flaw] = idsOf(old).flatMap((id) => byId.get(id) ?? []);
    const key = `${rowsKey(old, oldRows)} ${rowsKey(flaw, newRows)}`;
    const models: Question['models'] = [withFlaws(before, [old]), flaw ? withFlaws(after, [flaw]) : NO_MODEL];
    if (!byRows.get(key)?.flaws.push(labelOf(old)))
      byRows.set(key, { product, flaws: [labelOf(old)], models });
  }
  const whole: Question = {
    product,
    flaws: [],
    models: [distinct(before, oldRows), distinct(after, newRows)],
  };
  // Where all flaws share their rows, before and after, the whole answer is each one's own.
  const isUniform = byRows.size === 1 && whole.models[1].advisory?.vulnerabilities.length === 1;
  const isKept = [...byRows.values()].every(({ models }) => models[1] !== NO_MODEL);
  return after.advisory?.withdrawn || (isUniform && isKept) ? [whole] : [whole, ...byRows.values()];
}

/** Of a run of versions that change alike, those that a row names, or else the one nearest to such a version. */
function representatives(run: AnswerChange[], isOldest: boolean): AnswerChange[] {
  const named = run.filter(({ isNamed }) => isNamed);
  return named.length > 0 ? named : isOldest ? run.slice(-1) : run.slice(0, 1);
}

function changesFor(
  questions: Question[],
  samples: Sample[],
  isCleared: boolean,
  deadline: number,
): AnswerChange[] {
  const wholeAnswers = new Map<Sample, string>();
  return questions.flatMap(({ product, flaws, models }) => {
    const runs: { key: string; changes: AnswerChange[] }[] = [];
    for (const sample of samples) {
      if (Date.now() > deadline) break;
      const [before = '', after = ''] = models.map((model) => answerOf(model, product, sample.version));
      const key = `${before}\n${after}`;
      if (key !== runs.at(-1)?.key) runs.push({ key, changes: [] });
      const isRepeat = wholeAnswers.get(sample) === key;
      if (flaws.length === 0) wholeAnswers.set(sample, key);
      if (!isRepeat && isNews(before, after, isCleared))
        runs
          .at(-1)
          ?.changes.push({ product, ...sample, flaws, before, after, isSafer: isSafer(before, after) });
    }
    return runs.flatMap(({ changes }, index) => representatives(changes, index === 0));
  });
}

/** An inventory finds a product by its package URL, so the rows that have one answer to it as to a name. */
function calledByPurl(model: Model): Model {
  const affected = model.affected.map((row) => {
    const { aliases, purl } = row.product;
    return purl ? { ...row, product: { ...row.product, aliases: [...aliases, purl] } } : row;
  });
  return { ...model, affected };
}

/** Each product by one name, and by any other name that would no longer lead to it. */
function namesToAsk(before: Product[], after: Product[]): string[] {
  const lost = before.flatMap((old) => {
    const successor = after.find((product) => isCalled(product, old.name));
    return successor ? old.aliases.filter((alias) => !isCalled(successor, alias)) : [];
  });
  const added = after.filter((product) => !before.some((old) => isCalled(product, old.name)));
  return [...new Set([...[...before, ...added].map(({ name }) => name), ...lost])];
}

/** All that decides the answers for a product, as text. Without a name, it is for every product. */
function groundsOf({ advisory, affected }: Model, product?: string): string {
  const rows = product === undefined ? affected : statementsFor(product, affected);
  const flaws = advisory?.vulnerabilities.map(({ id }) => id);
  return JSON.stringify([
    advisory?.withdrawn,
    flaws,
    rows.map((row) => ({ ...row, product: row.product.name })),
  ]);
}

/** Asks both models as the checker would, until `deadline` (as from `Date.now()`). A missing model lists nothing. */
export function answerChanges(published = NO_MODEL, preview = NO_MODEL, deadline = Infinity): AnswerChange[] {
  const [before, after] = [calledByPurl(published), calledByPurl(preview)];
  const isAnyEdited = groundsOf(before) !== groundsOf(after);
  return namesToAsk(productsIn(before.affected), productsIn(after.affected)).flatMap((product) => {
    if (Date.now() > deadline) return [];
    const isEdited = groundsOf(before, product) !== groundsOf(after, product);
    if (!isEdited && !isAnyEdited) return [];
    const rows = statementsFor(product, [...before.affected, ...after.affected]);
    // Another product's row can only add or lift a doubt about which product was meant, so fewer samples do.
    const samples = sampleVersions(rows).filter(({ isNamed }) => isEdited || isNamed);
    const isCleared = rows.every(({ status }) => status === 'not-affected');
    return changesFor(questionsAbout(product, before, after), samples, isCleared, deadline);
  });
}
