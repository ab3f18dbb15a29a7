import { useEffect, useRef, useState } from 'react';
import { useKept } from '../place/use-kept';
import { ask } from './ask';
import { isWarning, recall, remember, warningKey } from './remembered';
import type { Progress, Question, Report } from './respond';

export interface Checked extends Question {
  report: Report;
  /** What the last visit showed. Without it, nothing is marked as new. */
  seenBefore?: Set<string>;
}

interface Check {
  text: string;
  setText: (text: string) => void;
  checked: Checked | null;
  progress: Progress | null;
  problem: string;
  check: (question: Question, seenBefore?: Set<string>) => void;
  isRemembered: boolean;
  setRemembered: (isRemembered: boolean) => void;
}

const NOT_KEPT = 'This browser would not store the list, so it is not remembered. It may be too long.';

export function useCheck(): Check {
  const [text, setText] = useKept('inventoryText', '', 'memory');
  const [checked, setChecked] = useKept<Checked | null>('inventoryChecked', null, 'memory');
  const [progress, setProgress] = useState<Progress | null>(null);
  const [problem, setProblem] = useState('');
  const [isRemembered, showRemembered] = useState(false);
  const mayRemember = useRef(false);
  const latest = useRef<Question>();

  function store(list: Checked | null): void {
    // Trying the example must not replace the reader's own list.
    if (!list || 'isExample' in list.source) return;
    const { source, confirmed, report } = list;
    if (remember({ source, confirmed, seen: report.results.filter(isWarning).map(warningKey) })) return;
    setRemembered(false);
    setProblem(NOT_KEPT);
  }

  function setRemembered(wanted: boolean): void {
    mayRemember.current = wanted;
    showRemembered(wanted);
    if (wanted) store(checked);
    else remember(null);
  }

  function check(question: Question, seenBefore?: Set<string>): void {
    latest.current = question;
    setProblem('');
    setProgress({ done: 0, total: 0 });
    void ask(question, (now) => latest.current === question && setProgress(now)).then((outcome) => {
      if (latest.current !== question) return;
      setProgress(null);
      if ('problem' in outcome) {
        setChecked(null);
        return setProblem(outcome.problem);
      }
      const { report } = outcome;
      const source =
        'name' in question.source ? { ...question.source, content: report.inventory } : question.source;
      const next = { ...question, source, report, seenBefore };
      if ('isExample' in source) setText(report.text ?? '');
      setChecked(next);
      if (mayRemember.current && report.inventory.items.length > 0) store(next);
    });
  }

  // On arrival, a remembered list is checked again. Going Back brings its results with it instead.
  const [saved, setSaved] = useState<ReturnType<typeof recall>>(null);
  useEffect(() => setSaved(recall()), []);
  useEffect(() => {
    if (!saved) return;
    mayRemember.current = true;
    showRemembered(true);
    if (checked || text || latest.current) return;
    if ('text' in saved.source) setText(saved.source.text);
    check({ source: saved.source, confirmed: saved.confirmed }, new Set(saved.seen));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only on arrival.
  }, [saved]);

  return { text, setText, checked, progress, problem, check, isRemembered, setRemembered };
}
