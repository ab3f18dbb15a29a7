type Directives = Record<string, string[]>;

const GOOGLE_HOSTS = ['www.google.com', 'www.recaptcha.net'];

export interface PolicyOptions {
  captchaScriptUrl: string;
  mapUrl: string;
  preview: boolean;
}

function captchaSources(scriptUrl: string): Record<'script' | 'frame' | 'connect', string[]> {
  // A bare path is on this site, which the policy already allows.
  if (!URL.canParse(scriptUrl)) return { script: [], frame: [], connect: [] };
  const { origin, hostname } = new URL(scriptUrl);
  if (!GOOGLE_HOSTS.includes(hostname)) return { script: [origin], frame: [origin], connect: [origin] };
  // The path matters: elsewhere these hosts serve JSONP, which would run anything.
  const home = `${origin}/recaptcha/`;
  // In mainland China, recaptcha.net takes its code from a host of its own.
  const codeHosts = ['www.gstatic.com', ...(hostname === 'www.recaptcha.net' ? ['www.gstatic.cn'] : [])];
  return {
    script: [home, ...codeHosts.map((host) => `https://${host}/recaptcha/`)],
    frame: [home, 'https://recaptcha.google.com/recaptcha/'],
    connect: [home],
  };
}

function mapSources(mapUrl: string): string[] {
  const { origin } = new URL(mapUrl);
  // A frame's redirects must be allowed too.
  return origin === 'https://maps.google.com' ? [origin, 'https://www.google.com'] : [origin];
}

/** Every page allows the captcha and the map, because client-side navigation keeps the first page's policy. */
export function pagePolicy(
  { captchaScriptUrl, mapUrl, preview }: PolicyOptions,
  scriptHashes: string[],
): string {
  const captcha = captchaSources(captchaScriptUrl);
  const netlifyDrawer = preview ? ['https://app.netlify.com'] : [];
  const directives: Directives = {
    'default-src': ["'self'"],
    // The search is WebAssembly. Allowing that lets no text run as JavaScript.
    'script-src': ["'self'", ...scriptHashes, ...captcha.script, "'wasm-unsafe-eval'"],
    // Gatsby, the toasts and reCAPTCHA all write inline styles. Content cannot.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'https:'],
    'connect-src': ["'self'", ...captcha.connect],
    'frame-src': [...captcha.frame, ...mapSources(mapUrl), ...netlifyDrawer],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...new Set(sources)].join(' '))
    .join('; ');
}
