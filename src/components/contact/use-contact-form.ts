import { useFormik, type FormikHelpers } from 'formik';
import { useEffect, useLayoutEffect, useRef, useState, type FormEvent, type RefObject } from 'react';
import { toast } from 'react-toastify';
import { FIELDS, messageSchema, type Message } from '../../contact/message';
import { recoverText, saveDraft } from './draft';
import { loadRecaptcha } from './recaptcha';
import { send, type Outcome } from './send';

const EMPTY: Message = { name: '', fromaddress: '', subject: '', body: '' };

/** `static` is the page before it hydrates, and `waiting` is for the captcha's script. */
export type Phase = 'static' | 'idle' | 'waiting' | 'sending' | 'failed';

interface ContactFormState {
  formik: ReturnType<typeof useFormik<Message>>;
  phase: Phase;
  submit: (event: FormEvent) => Promise<void>;
}

export function useContactForm(form: RefObject<HTMLFormElement>): ContactFormState {
  const [phase, setPhase] = useState<Phase>('static');
  // A ref, because a second submit can come before the next render.
  const busy = useRef(false);

  async function attempt(message: Message): Promise<Outcome> {
    setPhase('waiting');
    const recaptcha = await loadRecaptcha();
    if (!recaptcha) return { sent: false, text: 'Recaptcha not loaded' };
    setPhase('sending');
    return send(message, recaptcha);
  }

  async function onSubmit(message: Message, { resetForm }: FormikHelpers<Message>): Promise<void> {
    const { sent, text } = await attempt(message);
    toast(text, { type: sent ? 'success' : 'error' });
    setPhase(sent ? 'idle' : 'failed');
    if (sent) resetForm();
  }

  const formik = useFormik({ initialValues: EMPTY, validationSchema: messageSchema, onSubmit });
  const { values, setValues } = formik;

  // Before React's next render, which would wipe whatever was typed ahead of hydration.
  useLayoutEffect(() => {
    if (!form.current) return;
    void setValues(recoverText(form.current), false);
    setPhase('idle');
  }, [form, setValues]);

  useEffect(() => {
    if (phase !== 'static') saveDraft(values);
  }, [phase, values]);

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

  return { formik, phase, submit };
}
