import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { LOOPBACK } from '../../local/loopback';
import { toolFile } from '../tools';
import type { Browser, Driver, Page } from './driver';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  // A new browser would load its address bar's pop-ups, which are web pages too, while ours is being timed.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--disable-quic',
  '--no-proxy-server',
  `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`,
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** Lighthouse's phone, and the figures with which it applies "slow 4G" to each request. */
const PHONE = { width: 412, height: 823, deviceScaleFactor: 1.75, isMobile: true, hasTouch: true };
const SLOW_4G = { latency: 562.5, download: (1474.56 * 1024) / 8, upload: (675 * 1024) / 8 };
export const CPU_SLOWDOWN = 4;

function findChromium(): string {
  const { CHROME_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(path.delimiter).flatMap((folder) => NAMES.map((name) => path.join(folder, name)));
  const found = (CHROME_PATH ? [CHROME_PATH] : onPath).find((file) => fs.existsSync(file));
  if (found) return found;
  throw new Error(
    `There is no Chromium ${CHROME_PATH ? `at ${CHROME_PATH}` : 'on PATH'}. Fix: Set CHROME_PATH to Chrome or Chromium.`,
  );
}

/** A new browser each time, so that every visit is a first one. */
export async function withBrowser<T>(work: (browser: Browser) => Promise<T>): Promise<T> {
  const driver = createRequire(toolFile('index.js'))('puppeteer-core') as Driver;
  const browser = await driver.launch({ executablePath: findChromium(), args: FLAGS, handleSIGINT: false });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

async function throttle(page: Page): Promise<void> {
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
  await page.emulateNetworkConditions(SLOW_4G);
}

/** Opens an address on a phone, and waits until it stops loading. */
export function visit<T>(
  url: string,
  speed: 'throttled' | 'full',
  work: (page: Page) => Promise<T>,
): Promise<T> {
  return withBrowser(async (browser) => {
    const page = await browser.newPage();
    await page.setViewport(PHONE);
    if (speed === 'throttled') await throttle(page);
    const response = await page.goto(url, { waitUntil: 'networkidle0', timeout: 60_000 });
    if (response?.status() !== 200) throw new Error(`${url} answered ${response?.status()}.`);
    return work(page);
  });
}
