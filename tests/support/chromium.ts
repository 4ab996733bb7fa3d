// The system's Chromium, which can reach only the loopback address.
import { chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

/** The headless shell is the same engine without a browser's own windows, and opens a page far sooner. */
export const CHROMIUM = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
/** Not a secure context, as localhost is. */
export const LAN_NAME = 'attic.local';

export const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram(...CHROMIUM),
    args: [
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-pings',
    ],
  });
