import { useFormik, type FormikHelpers } from 'formik';
import { useEffect, useRef, type FormEvent, type RefObject } from 'react';
import { FIELDS, type Message } from '../../contact/message';
import { isBlank, readDraft, saveDraft } from './draft';
import type { Outcome } from './send';
import { stopSuggesting, suggestSubject } from './suggested-subject';
import { useSending, type Phase } from './use-sending';
import { validate } from './validate';

const EMPTY: Message = { name: '', fromaddress: '', subject: '', body: '' };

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
  const suggestion = useRef('');

  async function onSubmit(message: Message, { resetForm }: FormikHelpers<Message>): Promise<void> {
    if (!(await attempt(message))) return;
    stopSuggesting();
    resetForm();
  }

  const formik = useFormik({ initialValues: EMPTY, validate, onSubmit });
  const { values, setFormikState } = formik;

  useEffect(() => {
    setFormikState((state) => ({ ...state, values: readDraft() }));
    void suggestSubject().then((subject) => {
      suggestion.current = subject;
      setFormikState((state) =>
        state.values.subject ? state : { ...state, values: { ...state.values, subject } },
      );
    });
  }, [setFormikState]);

  const saved = useRef(values);
  useEffect(() => {
    if (values === saved.current) return;
    saved.current = values;
    // A suggestion alone is no draft: the next page that leads here may suggest another.
    const isDraft = !isBlank(values.subject === suggestion.current ? { ...values, subject: '' } : values);
    saveDraft(isDraft ? values : null);
    if (!isDraft) startAfresh();
  }, [values, startAfresh]);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    // The browser focuses the faults that it finds itself, but not those that only the schema does.
    const errors = await formik.validateForm();
    const invalid = FIELDS.find((field) => errors[field]);
    if (invalid) form.current?.querySelector<HTMLElement>(`[name=${invalid}]`)?.focus();
    await formik.submitForm();
    busy.current = false;
  }

  return { formik, phase, outcome, submit };
}
