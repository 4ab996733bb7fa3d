// Starts the browser client.
import { render } from 'preact';
import { Book } from './parts/book.tsx';
import { applyTheme, storedTheme } from './parts/theme.tsx';
import { Session } from './session/session.ts';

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
render(<Book session={new Session()} />, document.getElementById('book') ?? document.body);
