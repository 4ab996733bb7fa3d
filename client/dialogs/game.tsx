// This game as a whole: its members, getting unstuck, beginning again and giving it up.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Confirm } from '../controls/confirm.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { GiveUp } from '../screens/game-card.tsx';
import { textOf } from '../session/commands.ts';
import type { DialogProps } from '../session/props.ts';
import { Onward } from './onward.tsx';

export function GameDialog({ session, view, close }: DialogProps): JSX.Element {
  const { state, lobby, account } = view;
  const [outcome, setOutcome] = useState<string>();
  const game = lobby?.games.find(({ code }) => code === state?.game);
  const isOwner = game !== undefined && game.owner === account?.name;

  useEffect(() => void session.commands.ask('/games'), [session, state?.game]);

  function run(line: string): void {
    close();
    void session.commands.run(line);
  }

  return (
    <Dialog title={state?.title ?? 'This game'} outcome={outcome} close={close}>
      <p class="facts">
        {game && `${game.public ? 'The public' : 'A private'} game, with the code `}
        {game && <code>{game.code}</code>}
      </p>
      <ul class="rows" aria-label="Members">
        {game?.members.map((name) => (
          <li key={name}>
            <p>
              {name} {name === game.owner && <i>owner</i>}
            </p>
            {isOwner && name !== account?.name && (
              <Confirm
                question={`Put ${name} out of this game? Its code will change, so that they cannot come back.`}
                yes={`Put ${name} out`}
                act={async () => setOutcome(await textOf(session.commands.ask(`/kick ${name}`)))}
              >
                Remove<span class="visually-hidden"> {name}</span>
              </Confirm>
            )}
          </li>
        ))}
      </ul>
      <div class="menu">
        <button type="button" class="link" onClick={() => run('/who')}>
          See who is here
        </button>
        <button type="button" class="link" onClick={() => run('undo')}>
          {state?.story ? 'Undo the last turn' : 'Undo your last change'}
        </button>
        <button type="button" class="link" onClick={() => run(state?.story ? '/drive me' : '/unstuck')}>
          {state?.story ? 'Take the keyboard' : 'Get unstuck'}
        </button>
        {isOwner && (
          <Confirm question="Begin the story again, for everyone in it?" yes="Begin again" act={() => run('/restart')}>
            Restart
          </Confirm>
        )}
        {game && <GiveUp session={session} game={game} />}
      </div>
      <Onward session={session} view={view} close={close} />
    </Dialog>
  );
}
