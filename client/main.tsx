// Starts the browser client.
import { type FunctionComponent, render } from 'preact';
import { applyTheme, storedTheme } from './controls/theme.tsx';
import { App } from './screens/app.tsx';
import { Session } from './session/session.ts';

/** `client/NAME/page.tsx` is the page at `/NAME`. Each is fetched only there, so a player downloads none of them. */
const PAGES = import.meta.glob<{ Page: FunctionComponent }>('./*/page.tsx');

/** Safari lays its keyboard over the page instead of shrinking it, which would cover the command line. */
function fitAboveKeyboard(viewport: VisualViewport): void {
  viewport.addEventListener('resize', () => {
    if (viewport.scale > 1) return;
    document.documentElement.style.setProperty('--visible-height', `${viewport.height}px`);
    scrollTo(0, 0);
  });
}

applyTheme(storedTheme());
if (visualViewport) fitAboveKeyboard(visualViewport);
const root = document.getElementById('app') ?? document.body;
const loadPage = PAGES[`./${location.pathname.split('/').at(-1)}/page.tsx`];
if (loadPage) void loadPage().then(({ Page }) => render(<Page />, root));
else render(<App session={new Session()} />, root);
