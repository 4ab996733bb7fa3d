// Starts the browser client.

import { type FunctionComponent, render } from 'preact';
import { fitAboveKeyboard, ignoreDoubleTaps } from './controls/device.ts';
import { applyDisplay } from './controls/display.ts';
import { AccountChanged } from './screens/account-changed.tsx';
import { App } from './screens/app.tsx';
import { startSession } from './session/browser.ts';
import { whenAccountChanges } from './session/page-account.ts';

/** `client/NAME/page.tsx` is the page at `/NAME`. Each is fetched only there, so a player downloads none of them. */
const PAGES = import.meta.glob<{ Page: FunctionComponent }>('./*/page.tsx');

applyDisplay();
fitAboveKeyboard();
ignoreDoubleTaps();
const root = document.getElementById('app') ?? document.body;
const loadPage = PAGES[`./${location.pathname.split('/').at(-1)}/page.tsx`];
if (loadPage) {
  whenAccountChanges(({ name }) => render(<AccountChanged name={name} />, root));
  void loadPage().then(({ Page }) => render(<Page />, root));
} else render(<App session={startSession()} />, root);
