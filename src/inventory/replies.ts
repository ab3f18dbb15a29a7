import { maxBy, uniqBy } from 'es-toolkit';
import { explain, headlineOf } from '../advisory/answer/sentences';
import type { Answer, Verdict } from '../advisory/answer/types';
import { worstFirst } from '../advisory/answer/verdicts';
import { isExploited, labelOf, patchLinkOf } from '../advisory/flaws';
import type { Severity } from '../advisory/model';
import { statementsFor } from '../advisory/products';
import { scoreOf } from '../advisory/severity';
import { groupsOf } from '../text/groups-of';
import { inShort } from '../text/in-short';
import type { Answered } from './answers';
import { titleOf } from './match/subjects';

/** One article's whole answer, in words. Every checker shows the same one. */
export interface Reply {
  kind: Verdict['kind'];
  headline: string;
  paragraphs: string[];
  /** The product and version that were judged. */
  readAs?: string;
  moveTo?: string;
  patchLinks?: { href: string; label: string }[];
  /** Away from an advisory's own page, an answer links to it and to the product's feed. */
  route?: string;
  title?: string;
  feeds?: { href: string; product: string }[];
  /** Advisories that may be about the product. */
  seeAlso?: Pick<Reply, 'route' | 'title'>[];
  /** The flaws that the answer is about, and the worst of them. */
  flaws?: { labels: string[]; severity: Severity | null; score?: number; isExploited: boolean };
}

const MAX_NAMED = 8;
export const APPLIES = 'This applies to ';

/** The flaws that share each text, in the order in which the texts first come. */
function grouped(
  flaws: Answer['flaws'],
  textOf: (each: Answer['flaws'][number]) => string | null,
): [string, string][] {
  const texts = flaws.map((each) => ({ text: textOf(each) ?? '', label: labelOf(each.flaw) }));
  return groupsOf(
    texts.filter(({ text }) => text),
    ({ text }) => text,
  ).map((same) => [
    same[0].text,
    inShort(
      same.map(({ label }) => label),
      MAX_NAMED,
    ),
  ]);
}

/** What holds for each flaw: in one sentence when they all agree. */
function verdictParagraphs(answer: Answer): string[] {
  const flaws = [...answer.flaws].sort((a, b) => worstFirst(a.verdict, b.verdict));
  const groups = grouped(
    flaws,
    ({ verdict }) => `${headlineOf(verdict).replace(' by this advisory', '')}. ${explain(verdict)}`,
  );
  if (groups.length > 1) {
    const lead = answer.moveTo ? [`Move to ${answer.moveTo}.`] : [];
    return [...lead, ...groups.map(([text, names]) => `${names}: ${text}`)];
  }
  const names = answer.kind === 'affected' && groups[0]?.[1];
  return [explain(answer), ...(names ? [`${APPLIES}${names}.`] : [])];
}

/** The writer's advice may be that a fix is not enough, so a reader who has the fix needs it too. */
export function actionFor({ reason }: Verdict, { subject }: Answered): string {
  return (
    (reason !== 'product-unaffected' && reason !== 'withdrawn' && subject.article.advisory?.action) || ''
  );
}

function replyTo(answered: Answered): Reply {
  const { answer, subject, doubt } = answered;
  const { advisory, route, title, feeds } = subject.article;
  const open = answer.flaws.filter(({ verdict }) => verdict.kind !== 'not-affected');
  const workarounds = grouped(open, ({ flaw }) => flaw.workaround);
  const patches = grouped(open, ({ flaw, verdict }) =>
    advisory && verdict.kind === 'affected' ? patchLinkOf(flaw, advisory) : null,
  );
  const action = actionFor(answer, answered);
  const flaws = answer.flaws.flatMap(({ flaw, verdict }) => (verdict.kind === answer.kind ? [flaw] : []));
  const worst = maxBy(flaws, scoreOf);
  const feed = feeds?.[subject.product.name];
  const update = statementsFor(subject.product.name, subject.article.affected).find(({ fixes }) =>
    fixes.includes(answer.moveTo ?? ''),
  )?.update;
  const release = titleOf(subject).slice(subject.product.name.length);
  return {
    kind: answer.kind,
    headline: headlineOf(answer),
    paragraphs: [
      ...(doubt ? [doubt] : verdictParagraphs(answer)),
      ...(update && !doubt ? [`${answer.moveTo} comes in ${update}.`] : []),
      ...workarounds.map(
        ([text, names]) => `Workaround${answer.flaws.length > 1 ? ` for ${names}` : ''}: ${text}`,
      ),
      ...(action ? [`The advisory’s advice: ${action}`] : []),
    ],
    readAs: answer.readAs && answer.readAs + release,
    moveTo: answer.moveTo,
    patchLinks: patches.slice(0, MAX_NAMED).map(([href, names]) => ({
      href,
      label: patches.length > 1 ? `Get the patch for ${names}` : 'Get the patch',
    })),
    route,
    title,
    feeds: feed ? [{ href: feed, product: subject.product.name }] : [],
    flaws: {
      labels: flaws.map(labelOf),
      severity: worst?.severity ?? null,
      score: worst?.rating?.score,
      isExploited: flaws.some(isExploited),
    },
  };
}

/** The worst first. Where one article says the same of several products, as of two that share a build, it is said once. */
export function repliesTo(answers: Answered[]): Reply[] {
  return groupsOf(answers.map(replyTo), ({ route, headline, paragraphs }) => [route, headline, paragraphs])
    .map(([first, ...others]): Reply => {
      if (others.length === 0) return first;
      const readings = new Set([first, ...others].flatMap(({ readAs }) => readAs ?? []));
      return {
        ...first,
        readAs: [...readings].join(', or as '),
        feeds:
          readings.size > 0
            ? uniqBy(
                [first, ...others].flatMap(({ feeds = [] }) => feeds),
                ({ href }) => href,
              )
            : [],
      };
    })
    .sort(worstFirst);
}
