// Starts Chromium, or Firefox under `npm run test:firefox`.
import { type Browser, type BrowserContextOptions, chromium, firefox } from 'playwright-core';
import { afterAll } from 'vitest';
import { findChromium, findFirefox } from '../../../host/node/system/browsers.js';

const IS_FIREFOX = process.env.SNAKE_TEST_BROWSER === 'firefox';

/** The tests' servers have addresses, so no name needs looking up. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
};

/** A coarse pointer that cannot hover. */
const TOUCH_SCREEN = {
  'ui.primaryPointerCapabilities': 1,
  'ui.allPointerCapabilities': 1,
  'dom.w3c_touch_events.enabled': 1,
};

function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('There is no Chromium. Run `npm test`, or set CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/**
 * This channel drives a stock Firefox, by WebDriver BiDi. Playwright is held at 1.64, since later
 * ones send `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 does not know.
 */
function launchFirefox(hasTouch: boolean) {
  const executablePath = findFirefox();
  if (!executablePath) {
    throw new Error('There is no Firefox. Run `npm run test:firefox`, or set FIREFOX.');
  }
  const firefoxUserPrefs = { ...OFFLINE, ...(hasTouch && TOUCH_SCREEN) };
  return firefox.launch({ channel: 'moz-firefox', executablePath, firefoxUserPrefs });
}

/** Returns a way to make contexts, in a browser that a file's tests share. */
export function useLauncher() {
  // In Firefox a touch screen belongs to the whole browser, so it takes a second one.
  const browsers = new Map<boolean, Browser>();
  afterAll(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

  return async (options: BrowserContextOptions = {}) => {
    const hasTouch = IS_FIREFOX && !!options.hasTouch;
    const browser =
      browsers.get(hasTouch) ?? (await (IS_FIREFOX ? launchFirefox(hasTouch) : launchChromium()));
    browsers.set(hasTouch, browser);
    return browser.newContext(options);
  };
}
