import { useEffect, useState } from 'react';
import type { Findings } from '../../advisory/model';
import type { Reply } from '../../inventory/replies';
import { fetchAdvisories } from './fetch-advisories';

export interface Question {
  product: string;
  version: string;
  /** False again as soon as either is edited. */
  isAsked: boolean;
}

const NOT_LOADED: Reply = {
  kind: 'unknown',
  headline: 'Cannot tell',
  paragraphs: ['The checker did not load. Check your connection and try again.'],
};

/** Most readers never ask, so the code that answers is fetched when one reaches the form. */
export const loadAsk = (): Promise<typeof import('./ask')> =>
  // The first try may join a request that was already failing.
  import('./ask').catch(() => import('./ask'));

/** The replies to a question, from one article's findings or else the whole site's. */
export function useReplies(question: Question, product: string, findings?: Findings): Reply[] {
  const [last, setLast] = useState<{ question: Question; findings?: Findings; replies: Reply[] }>();
  useEffect(() => {
    if (!question.isAsked) return;
    let isCurrent = true;
    void Promise.all([loadAsk(), findings ?? fetchAdvisories()])
      .then(([{ ask }, source]) => ask(source, product, question.version))
      .catch(() => [NOT_LOADED])
      .then((replies) => isCurrent && setLast({ question, findings, replies }));
    return () => void (isCurrent = false);
  }, [question, product, findings]);
  // A reply must never stand beside a version, or rows, that it was not given for.
  return last?.question === question && last.findings === findings ? last.replies : [];
}
