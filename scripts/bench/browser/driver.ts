// The parts of puppeteer-core that are used here. It is not a dependency, so its own types are out of reach.

export interface Page {
  setViewport(viewport: {
    width: number;
    height: number;
    deviceScaleFactor: number;
    isMobile: boolean;
    hasTouch: boolean;
  }): Promise<void>;
  emulateCPUThrottling(factor: number): Promise<void>;
  emulateNetworkConditions(conditions: { download: number; upload: number; latency: number }): Promise<void>;
  goto(
    url: string,
    options: { waitUntil: 'networkidle0' | 'domcontentloaded'; timeout: number },
  ): Promise<{ status(): number } | null>;
  focus(selector: string): Promise<void>;
  keyboard: { press(key: string): Promise<void> };
  /** Runs in the page, so `script` can use nothing outside itself, nor name a function (tsx wraps those). */
  evaluate<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
}

export interface Browser {
  newPage(): Promise<Page>;
  wsEndpoint(): string;
  close(): Promise<void>;
}

export interface Driver {
  launch(options: { executablePath: string; args: string[]; handleSIGINT: boolean }): Promise<Browser>;
}
