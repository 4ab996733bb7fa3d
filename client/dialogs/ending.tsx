// How the story was won, and who did what. Every member sees it, wherever they were.

import type { JSX } from 'preact';
import { Dialog } from '../controls/dialog.tsx';
import flame from '../flame.svg';
import { Blocks } from '../screens/blocks.tsx';
import type { DialogProps } from '../session/props.ts';
import { Onward } from './onward.tsx';

export function EndingDialog(props: DialogProps): JSX.Element | null {
  const { state, account } = props.view;
  if (!state?.ending) return null;
  const { by, text, credits } = state.ending;
  return (
    <Dialog title={state.title} close={props.close}>
      <div class="ending">
        {by !== account?.name && <p class="facts">As {by} saw it:</p>}
        <Blocks words={{ text }} />
        <h3>
          <img src={flame} alt="" width="32" height="32" />
          The End
        </h3>
      </div>
      <ul class="credits" aria-label="Who did what">
        {credits.map(({ name, deeds }) => (
          <li key={name}>
            <b>{name}</b>
            <ul>
              {deeds.map((deed) => (
                <li key={deed}>{deed}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      <Onward {...props} />
    </Dialog>
  );
}
