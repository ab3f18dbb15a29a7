import { FormikProvider } from 'formik';
import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { buttonClass } from '../common/Button';
import { CompanyDetail } from '../common/CompanyDetail';
import { leaveByFullLoad } from '../place/navigation';
import * as styles from './ContactForm.module.css';
import { FormField } from './FormField';
import { loadRecaptcha } from './recaptcha';
import { Toasts } from './Toasts';
import { useContactForm } from './use-contact-form';

/** A quick answer can fall between the two halves of a double click. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

export function ContactForm(): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const { formik, phase, submit } = useContactForm(form);
  const [touched, setTouched] = useState(false);

  function touch(): void {
    if (!touched) void loadRecaptcha();
    setTouched(true);
    leaveByFullLoad();
  }

  const sending = phase === 'sending';
  // Anything typed now would be cleared unsent.
  const readOnly = sending || phase === 'waiting';
  const mailLink = <CompanyDetail field="email" />;

  return (
    <FormikProvider value={formik}>
      {/* Until hydration the button is disabled, which also stops Enter. POST keeps text out of the address even so. */}
      <form
        ref={form}
        method="post"
        aria-label="Contact"
        onSubmit={(event) => void submit(event)}
        onFocus={touch}
        onInput={touch}
        onClick={touch}
      >
        <noscript>
          <p className={styles.notice}>This form needs JavaScript. You can write to {mailLink} instead.</p>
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
            disabled={sending || phase === 'static'}
            data-phase={phase}
            onClick={ignoreSecondClick}
          >
            {sending ? 'Sending...' : 'Send Message'}
          </button>
          <p className={styles.small}>
            All four fields are required.
            <br />
            This site is protected by reCAPTCHA.
          </p>
        </div>
        <div role="status">
          {phase === 'failed' && (
            <p ref={bringIntoView} className={styles.notice}>
              Your message is still here. Try again, or write to {mailLink}.
            </p>
          )}
        </div>
      </form>
      <Toasts />
    </FormikProvider>
  );
}
