/** What to ask a published and a previewed advisory, so that every answer that differs comes to light. */
import { idsOf, labelOf, statementsAbout } from '../advisory/flaws';
import type { Statement } from '../advisory/model';
import { isCalled, productsIn, statementsFor } from '../advisory/products';
import type { Model } from './format';
import { sampleVersions, type Sample } from './sample-versions';

type Flaw = NonNullable<Model['advisory']>['vulnerabilities'][number];

/** One question put to both models: for the whole advisory, or for some of its flaws. */
export interface Question {
  flaws: string[];
  models: [Model, Model];
}

/** All that is to be asked about one product. */
export interface Enquiry {
  /** The name, alias or package URL that a reader asks by. */
  product: string;
  /** Its rows in both models. */
  rows: Statement[];
  questions: Question[];
  samples: Sample[];
}

export const NO_MODEL: Model = { affected: [], advisory: null };

const flawsOf = ({ advisory }: Model): Flaw[] => advisory?.vulnerabilities ?? [];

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

/** Where a flaw's ids lead now, each under the id that readers know best. Two flaws may have swapped CVE ids. */
function successorsOf(old: Flaw, byId: Map<string, Flaw>): [label: string, flaw?: Flaw][] {
  const label = labelOf(old);
  const found = new Map<Flaw, string>();
  for (const id of [label, ...idsOf(old)]) {
    const flaw = byId.get(id);
    if (flaw && !found.has(flaw)) found.set(flaw, id);
  }
  const kept = [...found].map(([flaw, id]): [string, Flaw] => [id, flaw]);
  // A CVE id that is gone is a loss, even if the flaw stays under another name.
  return byId.has(label) || (!old.cve && kept.length > 0) ? kept : [[label], ...kept];
}

function questionsAbout(product: string, before: Model, after: Model): Question[] {
  const [oldRows, newRows] = [
    statementsFor(product, before.affected),
    statementsFor(product, after.affected),
  ];
  const distinct = (model: Model, rows: Statement[]): Model =>
    withFlaws(model, [...new Map(flawsOf(model).map((flaw) => [rowsKey(flaw, rows), flaw])).values()]);
  const byId = new Map(flawsOf(after).flatMap((flaw) => idsOf(flaw).map((id) => [id, flaw])));
  const byRows = new Map<string, Question>();
  for (const old of flawsOf(before)) {
    for (const [label, flaw] of successorsOf(old, byId)) {
      const key = `${rowsKey(old, oldRows)} ${rowsKey(flaw, newRows)}`;
      const models: Question['models'] = [
        withFlaws(before, [old]),
        flaw ? withFlaws(after, [flaw]) : NO_MODEL,
      ];
      if (!byRows.get(key)?.flaws.push(label)) byRows.set(key, { flaws: [label], models });
    }
  }
  const whole: Question = { flaws: [], models: [distinct(before, oldRows), distinct(after, newRows)] };
  // Where all flaws share their rows, before and after, the whole answer is each one's own.
  const isUniform = byRows.size === 1 && flawsOf(whole.models[1]).length === 1;
  const isKept = [...byRows.values()].every(({ models }) => models[1] !== NO_MODEL);
  return after.advisory?.withdrawn || (isUniform && isKept) ? [whole] : [whole, ...byRows.values()];
}

/** An inventory finds a product by its package URL, so the rows that have one answer to it as to a name. */
function calledByPurl(model: Model): Model {
  const affected = model.affected.map((row) => {
    const { aliases, purl } = row.product;
    return purl ? { ...row, product: { ...row.product, aliases: [...aliases, purl] } } : row;
  });
  return { ...model, affected };
}

/** Each product's name, and every published alias or package URL that leads to other rows than the name does. */
function namesToAsk(before: Statement[], after: Statement[]): string[] {
  const old = productsIn(before);
  const added = productsIn(after).filter((product) => !old.some(({ name }) => isCalled(product, name)));
  const aliases = new Set(before.flatMap(({ product }) => product.aliases));
  const rows = [...before, ...after];
  const rowsCalled = (name: string): string =>
    rows.flatMap(({ product }, index) => (isCalled(product, name) ? index : [])).join();
  const names = [...old, ...added].map(({ name }) => name);
  const reached = new Set(aliases.size > 0 ? names.map(rowsCalled) : []);
  return [...names, ...[...aliases].filter((alias) => !reached.has(rowsCalled(alias)))];
}

/** All of a row that can decide an answer, as text. */
const rowText = (row: Statement): string => JSON.stringify({ ...row, product: row.product.name });

/** All that decides the answers for a product, apart from other products' rows. */
function groundsOf(model: Model, product: string): string {
  const rows = statementsFor(product, model.affected).map(rowText);
  return JSON.stringify([model.advisory?.withdrawn, flawsOf(model).map(idsOf), rows]);
}

/** The versions of each row that came, went or changed. */
function editedVersions(before: Statement[], after: Statement[]): Sample[] {
  const onlyIn = (rows: Statement[], others: Statement[]): Statement[] => {
    const known = new Set(others.map(rowText));
    return rows.filter((row) => !known.has(rowText(row)));
  };
  const versions = [...onlyIn(before, after), ...onlyIn(after, before)].flatMap((row) => {
    const samples = sampleVersions([row]);
    const named = samples.filter(({ kind }) => kind === 'named');
    return (named.length > 0 ? named : samples).map(({ version }) => version);
  });
  return [...new Set(versions)].map((version) => ({ version, kind: 'beside' }));
}

/** Made one at a time and the edited products first, since the asking may run out of time. */
export function* enquiries(published: Model, preview: Model): Generator<Enquiry> {
  const [before, after] = [calledByPurl(published), calledByPurl(preview)];
  const enquiry = (product: string, samples?: Sample[]): Enquiry => {
    const rows = statementsFor(product, [...before.affected, ...after.affected]);
    const questions = questionsAbout(product, before, after);
    return { product, rows, questions, samples: samples ?? sampleVersions(rows) };
  };
  const unedited: string[] = [];
  for (const product of namesToAsk(before.affected, after.affected)) {
    if (groundsOf(before, product) === groundsOf(after, product)) unedited.push(product);
    else yield enquiry(product);
  }
  // The checker doubts a version that looks like another product's, so removing that product's row can clear it.
  const borrowed = unedited.length > 0 ? editedVersions(before.affected, after.affected) : [];
  if (borrowed.length > 0) for (const product of unedited) yield enquiry(product, borrowed);
}
