// How the page looks on this device: light or dark, and the size of its text. The styles read both from the root.
import { slot } from '../session/storage.ts';

/** The first choice of each is its default. */
export const DISPLAY_SETTINGS = {
  theme: { title: 'Theme', choices: { auto: 'Automatic', light: 'Light', dark: 'Dark' } },
  size: { title: 'Text size', choices: { usual: 'Usual', small: 'Small', large: 'Large', largest: 'Largest' } },
};

export type DisplaySetting = keyof typeof DISPLAY_SETTINGS;

export const DISPLAY_NAMES = Object.keys(DISPLAY_SETTINGS) as DisplaySetting[];

export function chosenFor(setting: DisplaySetting): string | undefined {
  return slot<string>('localStorage', setting).read() ?? Object.keys(DISPLAY_SETTINGS[setting].choices)[0];
}

export function choose(setting: DisplaySetting, choice: string): void {
  slot<string>('localStorage', setting).write(choice);
  document.documentElement.dataset[setting] = choice;
}

export function applyDisplay(): void {
  for (const setting of DISPLAY_NAMES) document.documentElement.dataset[setting] = chosenFor(setting);
}
