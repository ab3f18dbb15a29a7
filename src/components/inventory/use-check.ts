import { useEffect, useRef, useState } from 'react';
import { useKept } from '../place/use-kept';
import { ask } from './ask';
import { mayReplace, recall, remember } from './remembered';
import type { Checked, Progress, Question } from './respond';

/** The results on the page, with the question that they answer. */
export interface Shown extends Question, Checked {
  /** Whether this list is the remembered one. Unset until the reader, who has another, has said. */
  isKept?: boolean;
}

interface Check {
  text: string;
  setText: (text: string) => void;
  shown: Shown | null;
  progress: Progress | null;
  problem: string;
  check: (question: Question & Pick<Shown, 'isKept'>) => void;
  isRemembered: boolean;
  setRemembered: (isRemembered: boolean) => void;
  /** Answers whether the list on the page replaces the remembered one. */
  setKept: (isKept: boolean) => void;
}

const NOT_KEPT = 'This browser would not store the list, so it is not remembered. It may be too long.';

function download(csv: Blob): void {
  const href = URL.createObjectURL(csv);
  Object.assign(document.createElement('a'), { href, download: 'inventory-check.csv' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function useCheck(): Check {
  const [text, setText] = useKept('inventoryText', '', 'memory');
  const [shown, setShown] = useKept<Shown | null>('inventoryChecked', null, 'memory');
  const [progress, setProgress] = useState<Progress | null>(null);
  const [problem, setProblem] = useState('');
  const [isRemembered, showRemembered] = useState(false);
  const mayRemember = useRef(false);
  const latest = useRef<object>();

  function show(list: Shown, isKept?: boolean): void {
    // Trying the example must not replace the reader's own list.
    const mayKeep = list.toRemember !== '' && !('isExample' in list.source);
    const isRefused = mayKeep && isKept && !remember(list.toRemember);
    setShown({ ...list, isKept: mayKeep && !isRefused && isKept });
    if (!isRefused) return;
    setProblem(NOT_KEPT);
    showRemembered((mayRemember.current = recall() !== null));
  }

  function setRemembered(wanted: boolean): void {
    showRemembered((mayRemember.current = wanted));
    if (!wanted) remember(null);
    if (shown) show(shown, wanted || undefined);
  }

  const check: Check['check'] = ({ source, confirmed, roles, seen, wantsCsv, isKept }) => {
    const question = (latest.current = { source, confirmed, roles, seen });
    setProblem('');
    setProgress({ done: 0, total: 0 });
    void ask({ ...question, wantsCsv }, (now) => latest.current === question && setProgress(now)).then(
      (outcome) => {
        if ('csv' in outcome) download(outcome.csv);
        if (latest.current !== question) return;
        setProgress(null);
        if ('problem' in outcome) {
          if (!wantsCsv) setShown(null);
          setProblem(outcome.problem);
        } else if ('report' in outcome) {
          if ('isExample' in outcome.source && 'text' in source && !source.text) setText(outcome.source.text);
          show(
            { ...question, ...outcome },
            mayRemember.current ? (isKept ?? (mayReplace(outcome) || undefined)) : undefined,
          );
        }
      },
    );
  };

  // On arrival, a remembered list is checked again. Going Back brings its results with it instead.
  const [saved, setSaved] = useState<Question | null>(null);
  useEffect(() => setSaved(recall()), []);
  useEffect(() => {
    if (!saved) return;
    showRemembered((mayRemember.current = true));
    if (shown || text || latest.current) return;
    if ('text' in saved.source) setText(saved.source.text);
    check({ ...saved, isKept: true });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only on arrival.
  }, [saved]);

  const setKept = (isKept: boolean): void => void (shown && show(shown, isKept));
  return { text, setText, shown, progress, problem, check, isRemembered, setRemembered, setKept };
}
