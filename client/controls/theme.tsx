// Light or dark. The device decides, until the player does.
import type { JSX } from 'preact';
import { slot } from '../session/storage.ts';

const THEMES = { auto: 'Automatic', light: 'Light', dark: 'Dark' };

type Theme = keyof typeof THEMES;

const chosen = slot<Theme>('localStorage', 'theme');

export const storedTheme = (): Theme => chosen.read() ?? 'auto';

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

export function ThemeChoice(): JSX.Element {
  function choose(theme: Theme): void {
    chosen.write(theme);
    applyTheme(theme);
  }

  return (
    <fieldset>
      <legend>Theme</legend>
      {(Object.keys(THEMES) as Theme[]).map((theme) => (
        <label key={theme}>
          <input type="radio" name="theme" defaultChecked={theme === storedTheme()} onChange={() => choose(theme)} />
          {THEMES[theme]}
        </label>
      ))}
    </fieldset>
  );
}
