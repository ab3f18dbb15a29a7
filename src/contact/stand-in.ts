/** What a stand-in token holds, as base64 JSON. Google refuses such a token, so it opens nothing on a live site. */
export interface StandInToken {
  action: string;
  hostname: string;
  issued: number;
  nonce: number;
}

/** The two calls that the form makes to reCAPTCHA, for working without a key or a network. */
export const STAND_IN_SCRIPT = `window.grecaptcha = {
  ready: (callback) => setTimeout(callback),
  execute: async (siteKey, { action }) =>
    btoa(JSON.stringify({ action, hostname: location.hostname, issued: Date.now(), nonce: Math.random() })),
};
`;
