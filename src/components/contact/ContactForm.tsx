import { FormikProvider } from 'formik';
import { useEffect, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { CONTACT_FORM_ID } from '../../contact/routes';
import { buttonClass } from '../common/Button';
import { CompanyDetail } from '../common/CompanyDetail';
import * as styles from './ContactForm.module.css';
import { FormField } from './FormField';
import { OutcomeNotice } from './OutcomeNotice';
import { OutcomeToast } from './OutcomeToast';
import { PrivacyNote } from './PrivacyNote';
import { loadRecaptcha, unloadRecaptcha } from './recaptcha';
import { useContactForm } from './use-contact-form';
import type { Phase } from './use-sending';
import { loadSchema } from './validate';

const BUSY_LABELS: Partial<Record<Phase, string>> = { waiting: 'Please wait...', sending: 'Sending...' };

/** A quick answer can fall between the two halves of a double click. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

export function ContactForm(): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const { formik, phase, outcome, submit } = useContactForm(form);
  const [touched, setTouched] = useState(false);
  useEffect(() => unloadRecaptcha, []);

  function touch(): void {
    if (touched) return;
    void loadRecaptcha();
    void loadSchema();
    setTouched(true);
  }

  // Anything typed now would be cleared unsent.
  const readOnly = phase in BUSY_LABELS;

  return (
    <FormikProvider value={formik}>
      {/* Until hydration the button is disabled, which also stops Enter. POST keeps text out of the address even so. */}
      <form
        ref={form}
        id={CONTACT_FORM_ID}
        method="post"
        aria-label="Contact"
        onSubmit={(event) => void submit(event)}
        onFocus={touch}
        onInput={touch}
        onClick={touch}
      >
        <noscript>
          <p className={styles.notice}>
            This form needs JavaScript. You can write to <CompanyDetail field="email" /> instead.
          </p>
        </noscript>
        <div className={styles.pair}>
          <FormField
            name="name"
            label="Name"
            placeholder="Your Full Name"
            type="text"
            autoComplete="name"
            readOnly={readOnly}
          />
          <FormField
            name="fromaddress"
            label="Email"
            placeholder="Your Email"
            type="email"
            autoComplete="email"
            readOnly={readOnly}
          />
        </div>
        <FormField name="subject" label="Subject" placeholder="Subject" type="text" readOnly={readOnly} />
        <FormField name="body" label="Message" placeholder="Write Message" rows={4} readOnly={readOnly} />
        <div className={styles.actions}>
          <button
            type="submit"
            className={`${buttonClass} ${styles.submit}`}
            disabled={phase === 'sending' || phase === 'static'}
            data-phase={phase}
            onClick={ignoreSecondClick}
          >
            {BUSY_LABELS[phase] ?? 'Send Message'}
          </button>
          <p className={styles.small}>
            All four fields are required.
            <br />
            This site is protected by reCAPTCHA.
          </p>
        </div>
        <PrivacyNote />
        <OutcomeNotice phase={phase} />
      </form>
      {/* Each try removes the last toast, so that an old error never stands beside a success. */}
      {outcome && <OutcomeToast outcome={outcome} />}
    </FormikProvider>
  );
}
