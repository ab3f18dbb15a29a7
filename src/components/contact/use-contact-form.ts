import { useFormik, type FormikHelpers } from 'formik';
import { useEffect, useRef, type FormEvent, type RefObject } from 'react';
import { FIELDS, type Message } from '../../contact/message';
import { withSuggestion, type Draft, type Suggestion } from '../../contact/suggestion';
import { isBlank, readDraft, saveDraft, saveScopeAnswers } from './draft';
import type { Outcome } from './send';
import { stopSuggesting, suggestSubject } from './suggested-subject';
import { useSending, type Phase } from './use-sending';
import { validate } from './validate';

const EMPTY: Message = { name: '', fromaddress: '', subject: '', body: '' };
const NO_SUGGESTION: Suggestion = { subject: '', body: '' };

interface ContactFormState {
  formik: ReturnType<typeof useFormik<Message>>;
  phase: Phase;
  outcome: Outcome | null;
  submit: (event: FormEvent) => Promise<void>;
}

export function useContactForm(form: RefObject<HTMLFormElement>): ContactFormState {
  const { phase, outcome, attempt, startAfresh } = useSending();
  // A ref, because a second submit can come before the next render.
  const busy = useRef(false);
  const focusedOnSubmit = useRef<Element | null>(null);

  async function onSubmit(message: Message, { resetForm }: FormikHelpers<Message>): Promise<void> {
    if (!(await attempt(message))) return;
    // The visitor may have gone to another page while it was being sent.
    saveDraft(null);
    stopSuggesting();
    if (suggested.body) saveScopeAnswers(null);
    resetForm();
  }

  // Formik's `status` holds the parts of the message that the site wrote.
  const formik = useFormik({ initialValues: EMPTY, initialStatus: NO_SUGGESTION, validate, onSubmit });
  const { values, setFormikState } = formik;
  const suggested: Suggestion = formik.status;

  useEffect(() => {
    const change = (next: (draft: Draft) => Draft): void =>
      setFormikState((state) => {
        const draft = next({ message: state.values, suggested: state.status });
        return { ...state, values: draft.message, status: draft.suggested };
      });
    change(readDraft);
    void suggestSubject().then((subject) => change((draft) => withSuggestion(draft, { subject, body: '' })));
  }, [setFormikState]);

  const saved = useRef(values);
  useEffect(() => {
    if (values === saved.current) return;
    saved.current = values;
    const draft = { message: values, suggested };
    saveDraft(isBlank(draft) ? null : draft);
    if (isBlank(draft)) startAfresh();
  }, [values, suggested, startAfresh]);

  // The button is disabled while it sends, and a disabled button drops the focus.
  useEffect(() => {
    const control = focusedOnSubmit.current;
    if (outcome && control instanceof HTMLElement && document.activeElement === document.body)
      control.focus({ preventScroll: true });
  }, [outcome]);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    focusedOnSubmit.current = document.activeElement;
    // The browser focuses the faults that it finds itself, but not those that only the schema does.
    const errors = await formik.validateForm();
    const invalid = FIELDS.find((field) => errors[field]);
    if (invalid) form.current?.querySelector<HTMLElement>(`[name=${invalid}]`)?.focus();
    await formik.submitForm();
    busy.current = false;
  }

  return { formik, phase, outcome, submit };
}
