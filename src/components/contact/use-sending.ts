import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import type { Message } from '../../contact/message';
import { readAttempts, saveAttempts, type Attempts } from './draft';
import { freshToken, loadRecaptcha } from './recaptcha';
import { send, WENT_WRONG, type Outcome } from './send';

/** `static` is the page before it hydrates, and `waiting` is for the captcha's script. */
export type Phase = 'static' | 'idle' | 'waiting' | 'sending' | 'not-sent' | 'unknown';

interface Sending {
  phase: Phase;
  /** Of the latest try, once it has ended. */
  outcome: Outcome | null;
  /** Tells whether the message was sent. */
  attempt(message: Message): Promise<boolean>;
  /** Whatever is typed next is a new message. */
  startAfresh(): void;
}

export function useSending(): Sending {
  const [phase, setPhase] = useState<Phase>('static');
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const attempts = useRef<Attempts | null>(null);
  const note = useCallback((next: Attempts | null): void => saveAttempts((attempts.current = next)), []);

  useLayoutEffect(() => {
    attempts.current = readAttempts();
    setPhase(attempts.current?.mayHaveArrived ? 'unknown' : 'idle');
  }, []);

  async function deliver(message: Message): Promise<Outcome> {
    setPhase('waiting');
    const recaptcha = await loadRecaptcha();
    if (!recaptcha) return { kind: 'not-sent', text: 'Recaptcha not loaded' };
    setPhase('sending');
    const token = await freshToken(recaptcha);
    if (!token) return { kind: 'not-sent', text: WENT_WRONG };

    const before = attempts.current ?? {
      key: crypto.getRandomValues(new Uint32Array(4)).join('-'),
      mayHaveArrived: false,
    };
    // Noted first, because the visitor may reload or leave before the answer comes.
    note({ ...before, mayHaveArrived: true });
    const result = await send(message, token, before.key);
    if (result.kind !== 'unknown') note(result.kind === 'sent' ? null : before);
    return result;
  }

  async function attempt(message: Message): Promise<boolean> {
    setOutcome(null);
    const { kind, text } = await deliver(message);
    setOutcome({ kind, text });
    // A retry that fails outright does not undo an earlier try that may have arrived.
    setPhase(kind === 'sent' ? 'idle' : attempts.current?.mayHaveArrived ? 'unknown' : 'not-sent');
    return kind === 'sent';
  }

  const startAfresh = useCallback((): void => {
    note(null);
    setPhase('idle');
  }, [note]);

  return { phase, outcome, attempt, startAfresh };
}
