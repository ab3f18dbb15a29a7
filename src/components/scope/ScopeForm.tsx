import type { ReactElement } from 'react';
import { CONTACT_FORM_HREF } from '../../contact/routes';
import { scopeMessage, SERVICES_KEY, type Topic } from '../../contact/scope';
import { buttonClass } from '../common/Button';
import { CompanyDetail } from '../common/CompanyDetail';
import { SiteLink } from '../common/SiteLink';
import { suggest } from '../contact/draft';
import { follow } from '../place/navigation';
import { Questions } from './Questions';
import * as styles from './ScopeForm.module.css';
import { ticking, useAnswers, type ScopedService } from './use-answers';

/** Not a `<form>`: nothing is sent from here, and Enter in a box should not leave the page. */
export function ScopeForm({
  services,
  general,
}: {
  services: ScopedService[];
  general: Topic;
}): ReactElement {
  const { answers, setAnswer, listed } = useAnswers(services);
  const message = scopeMessage(services, general, answers);
  const goOn = (): void => {
    suggest(message);
    follow(CONTACT_FORM_HREF);
  };

  return (
    <div data-derived className={styles.band}>
      <div className={`container ${styles.columns}`}>
        <div>
          <h2>What should we test?</h2>
          <p className={styles.help}>
            <span className="needs-script">Tick any that apply, and skip what you do not know. </span>
            <noscript>
              Answer the questions that apply in an e-mail to <CompanyDetail field="email" />.{' '}
            </noscript>
            Or{' '}
            <SiteLink href={CONTACT_FORM_HREF} onClick={() => suggest({ ...message, body: '' })}>
              go straight to the contact form
            </SiteLink>
            .
          </p>
          {listed.map((service) => (
            <div key={service.route} className={`${styles.card} ${styles.service}`}>
              <label>
                <input
                  type="checkbox"
                  // On Back, a browser would restore ticks by their position, and so tick another service.
                  autoComplete="off"
                  className="needs-script"
                  checked={answers[SERVICES_KEY]?.includes(service.route) ?? false}
                  onChange={({ target }) => setAnswer(SERVICES_KEY, ticking(service.route, target.checked))}
                />
                <span>
                  <strong>{service.title}</strong> {service.summary}
                </span>
              </label>
              {service.scopeQuestions.length > 0 && (
                <Questions topic={service} answers={answers} setAnswer={setAnswer} />
              )}
            </div>
          ))}
          {general.scopeQuestions.length > 0 && (
            <>
              <h2>{general.title}</h2>
              <div className={styles.card}>
                <Questions topic={general} answers={answers} setAnswer={setAnswer} />
              </div>
            </>
          )}
        </div>
        <section className={`on-dark needs-script ${styles.message}`} aria-labelledby="scopeMessage">
          <h2 id="scopeMessage">Your message</h2>
          <blockquote tabIndex={0}>{message.body || 'Your answers will appear here.'}</blockquote>
          <button type="button" className={buttonClass} onClick={goOn}>
            Continue to the form
          </button>
          <p>
            Nothing is sent yet. You can change every word in the form, and anything you already wrote there
            is kept.
          </p>
        </section>
      </div>
    </div>
  );
}
