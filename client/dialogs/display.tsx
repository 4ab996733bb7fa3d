// Choosing the theme and the size of the text.

import type { JSX } from 'preact';
import { Dialog } from '../controls/dialog.tsx';
import { choose, chosenFor, DISPLAY_NAMES, DISPLAY_SETTINGS } from '../controls/display.ts';
import type { DialogProps } from '../session/props.ts';

export function DisplayDialog({ close }: DialogProps): JSX.Element {
  return (
    <Dialog title="Display" close={close}>
      {DISPLAY_NAMES.map((setting) => (
        <fieldset key={setting}>
          <legend>{DISPLAY_SETTINGS[setting].title}</legend>
          {Object.entries(DISPLAY_SETTINGS[setting].choices).map(([choice, label]) => (
            <label key={choice}>
              <input
                type="radio"
                name={setting}
                defaultChecked={choice === chosenFor(setting)}
                onChange={() => choose(setting, choice)}
              />
              {label}
            </label>
          ))}
        </fieldset>
      ))}
    </Dialog>
  );
}
