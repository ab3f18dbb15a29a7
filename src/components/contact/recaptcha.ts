import { CAPTCHA_ACTION, captchaSettings } from '../../contact/captcha';

interface Recaptcha {
  ready(callback: () => void): void;
  execute(siteKey: string, options: { action: string }): PromiseLike<string>;
}

declare global {
  interface Window {
    grecaptcha?: Recaptcha;
    ___grecaptcha_cfg?: unknown;
  }
}

const LOAD_DEADLINE = 6000;
const TOKEN_DEADLINE = 8000;

let loading: Promise<Recaptcha> | undefined;
let requests = 0;
let isWanted = false;

/** With its frame blocked, reCAPTCHA may never answer. */
function within<T>(milliseconds: number, promise: PromiseLike<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('reCAPTCHA did not answer')), milliseconds);
    promise.then(resolve, reject);
  });
}

function addScript(): Promise<Recaptcha> {
  const { siteKey, scriptUrl } = captchaSettings();
  const url = new URL(scriptUrl, location.href);
  url.searchParams.set('render', siteKey);
  // A browser would join a second request for one address to the first, which may be the one that hangs.
  if (++requests > 1) url.searchParams.set('retry', String(requests));
  const script = Object.assign(document.createElement('script'), { src: url.href });
  script.dataset.captcha = '';
  return new Promise((resolve, reject) => {
    const ready = (): void => {
      resolve(window.grecaptcha as Recaptcha);
      if (!isWanted) unloadRecaptcha();
    };
    const fail = (): void => {
      script.remove();
      reject(new Error('reCAPTCHA did not load'));
    };
    script.onerror = fail;
    script.onload = (): void => {
      // Google's first script has only `ready`; a second one adds `execute`.
      if (window.grecaptcha) window.grecaptcha.ready(ready);
      else fail();
    };
    document.head.append(script);
  });
}

/** Loads the script once, or again after it failed or hung. Gives null if it is not ready in time. */
export function loadRecaptcha(): Promise<Recaptcha | null> {
  isWanted = true;
  if (window.grecaptcha?.execute) return Promise.resolve(window.grecaptcha);
  const request = (loading ??= addScript());
  return within(LOAD_DEADLINE, request)
    .catch(() => null)
    .finally(() => {
      if (loading === request) loading = undefined;
    });
}

/** Takes reCAPTCHA's frame and scripts out of the page, so that they do not follow the visitor. One still loading goes when it is ready. */
export function unloadRecaptcha(): void {
  isWanted = false;
  if (!window.grecaptcha?.execute || !document.querySelector('script[data-captcha]')) return;
  const parts = 'script[data-captcha], script[src*="/recaptcha/"], div:has(> .grecaptcha-badge)';
  document.querySelectorAll(parts).forEach((part) => part.remove());
  window.grecaptcha = window.___grecaptcha_cfg = undefined;
}

/** A token lasts two minutes and one use, so every attempt gets its own. Gives null if none comes. */
export async function freshToken(recaptcha: Recaptcha): Promise<string | null> {
  try {
    return await within(
      TOKEN_DEADLINE,
      recaptcha.execute(captchaSettings().siteKey, { action: CAPTCHA_ACTION }),
    );
  } catch {
    return null;
  }
}
