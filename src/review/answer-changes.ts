import { answerFor } from '../advisory/answer';
import type { Findings, Statement } from '../advisory/model';
import { SCHEMES } from '../versions/schemes/all';
import type { Model } from './format';
import { enquiries, NO_MODEL, type Enquiry } from './questions';
import type { Sample } from './sample-versions';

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

type Answers = Pick<AnswerChange, 'before' | 'after' | 'isSafer'>;

/** What both models say of one sample. */
interface Reply extends Answers {
  sample: Sample;
}

const NOT_AFFECTED = 'not affected';
const [AFFECTED, IN_DOUBT, NOT_LISTED, WITHDRAWN] = ['affected', 'in doubt', 'not listed', 'withdrawn'];

function answerOf(model: Model, product: string, version: string): string {
  // A model leaves out only those parts of the findings that no answer reads.
  const { kind, reason, conditions } = answerFor(model as unknown as Findings, product, version, SCHEMES);
  if (kind === 'affected')
    return conditions ? `${AFFECTED} only when ${[...conditions].sort().join(', or when ')}` : AFFECTED;
  if (kind === 'not-affected') return NOT_AFFECTED;
  return reason === 'withdrawn' ? WITHDRAWN : reason === 'not-listed' ? NOT_LISTED : IN_DOUBT;
}

const isWarning = (answer: string): boolean => answer.startsWith(AFFECTED);

function looksSafer(before: string, after: string, rows: Statement[]): boolean {
  if (before === after) return false;
  if (isWarning(before)) return after !== AFFECTED;
  if (after === NOT_AFFECTED) return before !== NOT_LISTED;
  // Where a row is only words, doubt is all the warning that it gives.
  return before === IN_DOUBT && !isWarning(after) && rows.some(({ status }) => status === 'unread');
}

/** Leaves out changes from one way of saying nothing to another, and the fixed versions of a product that comes or goes. */
function isNews({ before, after, isSafer }: Reply, rows: Statement[]): boolean {
  if (before === after) return false;
  if (isSafer || isWarning(after)) return true;
  return after === NOT_AFFECTED
    ? rows.every(({ status }) => status === 'not-affected')
    : before === NOT_AFFECTED && after === IN_DOUBT;
}

function gravity({ before, after }: Answers): number {
  return isWarning(before) ? 2 + Number(after === NOT_AFFECTED) : Number(isWarning(after));
}

/** For sorting: lost warnings come first, and among them those that become "not affected". */
export function gravestFirst(a: Answers, b: Answers): number {
  return gravity(b) - gravity(a);
}

/** A gap gets one line at most, and only if it looks safer in a way that neither ordinary sample beside it shows. */
function withoutNeedlessGaps(replies: Reply[]): Reply[] {
  const isOrdinary = ({ sample }: Reply): boolean => sample.kind !== 'gap';
  return replies.filter((reply, index) => {
    if (isOrdinary(reply)) return true;
    if (!reply.isSafer) return false;
    const start = replies.findLastIndex((other, place) => place < index && isOrdinary(other));
    const end = replies.findIndex((other, place) => place > index && isOrdinary(other));
    const rivals = [replies[start], replies[end], ...replies.slice(start + 1, end)];
    return rivals.flatMap((each) => (each?.isSafer ? each : [])).sort(gravestFirst)[0] === reply;
  });
}

const isAlike = (a: Reply, b?: Reply): boolean => a.before === b?.before && a.after === b.after;

/** Neighbouring versions whose answers change alike. */
function runsOf(replies: Reply[]): Reply[][] {
  const runs: Reply[][] = [];
  replies.forEach((reply, index) => {
    if (!isAlike(reply, replies[index - 1])) runs.push([]);
    runs.at(-1)?.push(reply);
  });
  return runs;
}

/** The versions of a run that a row names, or else the one nearest to such a version. */
function representatives(run: Reply[], isOldest: boolean): Reply[] {
  const named = run.filter(({ sample }) => sample.kind === 'named');
  return named.length > 0 ? named : isOldest ? run.slice(-1) : run.slice(0, 1);
}

function changesFor({ product, rows, questions, samples }: Enquiry, deadline: number): AnswerChange[] {
  const wholeReplies = new Map<Sample, Reply>();
  return questions.flatMap(({ flaws, models }) => {
    const replies = samples.flatMap((sample): Reply[] => {
      if (Date.now() > deadline) return [];
      const [before = '', after = ''] = models.map((model) => answerOf(model, product, sample.version));
      return [{ sample, before, after, isSafer: looksSafer(before, after, rows) }];
    });
    const isWorthTelling = (reply: Reply): boolean =>
      isNews(reply, rows) && !isAlike(reply, wholeReplies.get(reply.sample));
    const told = runsOf(withoutNeedlessGaps(replies)).flatMap((run, index) =>
      representatives(run.filter(isWorthTelling), index === 0),
    );
    // The whole advisory is asked first, and a flaw's own line never repeats what it said.
    if (flaws.length === 0) for (const reply of replies) wholeReplies.set(reply.sample, reply);
    return told.map(({ sample: { version, kind }, ...answers }) => ({
      product,
      version,
      isNamed: kind === 'named',
      flaws,
      ...answers,
    }));
  });
}

/** Asks both models as the checker would, until `deadline` (as from `Date.now()`). A missing model lists nothing. */
export function answerChanges(published = NO_MODEL, preview = NO_MODEL, deadline = Infinity): AnswerChange[] {
  if (Date.now() > deadline || JSON.stringify(published) === JSON.stringify(preview)) return [];
  const changes: AnswerChange[][] = [];
  for (const enquiry of enquiries(published, preview)) {
    changes.push(changesFor(enquiry, deadline));
    if (Date.now() > deadline) break;
  }
  return changes.flat();
}
