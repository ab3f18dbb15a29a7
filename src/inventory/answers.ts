import { minBy } from 'es-toolkit';
import { answerFor } from '../advisory/answer';
import type { Answer, Schemes, Verdict } from '../advisory/answer/types';
import { cannotTell, worstFirst, worstOf } from '../advisory/answer/verdicts';
import { statementsAbout } from '../advisory/flaws';
import type { Findings } from '../advisory/model';
import { isCalled } from '../advisory/products';
import type { Hit } from './match/settle';
import type { Subject } from './match/subjects';

/** What one article says of one product at the reader's version. */
export interface Answered {
  subject: Subject;
  answer: Answer;
  /** Of several versions, the one that gave the answer. */
  version: string;
  /** Why no version could be judged. It takes the place of the answer's own sentence. */
  doubt?: string;
}

/** A range, an address or a whole paragraph does not say what is installed. */
const NOT_EXACT = /^[<>=~^!@]|^[a-z+]+:\/|\|\||\*|^.{501}/is;

const narrowed = new WeakMap<Subject, Findings>();

/** The article with the subject's rows under one name, and without other releases or packages of that name. */
function findingsOf(subject: Subject): Findings {
  const { article, product, rows } = subject;
  const findings = narrowed.get(subject) ?? {
    advisory: article.advisory,
    affected: [
      ...rows.map((row) => (isCalled(row.product, product.name) ? row : { ...row, product })),
      ...article.affected.filter((row) => !rows.includes(row) && !isCalled(row.product, product.name)),
    ],
  };
  narrowed.set(subject, findings);
  return findings;
}

function doubtAbout(
  { subject: { article, product, rows }, isOtherRelease }: Hit,
  version: string,
): string | undefined {
  const find = `Find the one that is installed, and check again.${product.hint ? ` Where to find it: ${product.hint}` : ''}`;
  if (article.advisory?.withdrawn) return undefined;
  if (rows.length === 0)
    return `The advisory names ${product.name}, and lists no versions. Read it to learn whether it applies.`;
  if (!isOtherRelease && rows.every(({ status }) => status === 'not-affected')) return undefined;
  if (!version) return `The inventory gives no version. ${find}`;
  if (isOtherRelease)
    return `The advisory lists other releases of this product, and ${version} is not known to be one of them. Check that it is the whole version, or ask the vendor.`;
  return NOT_EXACT.test(version) ? `${version} is not one exact version. ${find}` : undefined;
}

function answerOne(hit: Hit, version: string, schemes: Schemes): Answered {
  const { subject } = hit;
  const doubt = doubtAbout(hit, version);
  if (!doubt)
    return {
      subject,
      version,
      answer: answerFor(findingsOf(subject), subject.product.name, version, schemes),
    };
  const verdict: Verdict = cannotTell('not-listed');
  const flaws = (subject.article.advisory?.vulnerabilities ?? [])
    .filter((flaw) => subject.rows.length === 0 || statementsAbout(flaw, subject.rows).length > 0)
    .map((flaw) => ({ flaw, verdict }));
  return { subject, version, doubt, answer: { ...verdict, flaws } };
}

/** Judges each of a hit's versions. The worst answer stands, for the whole and for each flaw. */
export function answerHit(hit: Hit, schemes: Schemes): Answered {
  const [first = '', ...others] = hit.versions;
  const all = [first, ...others].map((version) => answerOne(hit, version, schemes));
  const worst = minBy(all, ({ answer }) => worstFirst(answer, { kind: 'affected' })) as Answered;
  if (others.length === 0) return worst;
  const flaws = worst.answer.flaws.map(({ flaw, verdict }, index) => ({
    flaw,
    verdict: worstOf([verdict, ...all.flatMap(({ answer }) => answer.flaws[index]?.verdict ?? [])]),
  }));
  return { ...worst, answer: { ...worst.answer, flaws } };
}
