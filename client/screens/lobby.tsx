// The lobby: a card for each of the player's games, and for each world.

import type { JSX } from 'preact';
import type { Lobby } from '../../server/protocol/messages.ts';
import { ReturnCode } from '../controls/return-code.tsx';
import { useDoor } from '../session/door.ts';
import type { Session } from '../session/session.ts';
import { GameCard } from './game-card.tsx';
import { WorldList } from './world-list.tsx';

export function LobbyScreen({ session, lobby }: { session: Session; lobby: Lobby }): JSX.Element {
  const { games } = lobby;
  const { name, returnCode, admin } = session.view.account ?? {};
  const { authors } = useDoor();
  return (
    <div class="lobby">
      <p class="welcome">
        Welcome, {name}.{' '}
        {returnCode && (
          <span class="facts">
            To come back from another browser, sign in with the return code <ReturnCode code={returnCode} />.
          </span>
        )}
      </p>
      {(authors === 'members' || (authors === 'admins' && admin)) && (
        <p class="facts">
          Play a world below, or build your own in <a href="studio">the studio</a>.
        </p>
      )}
      {session.view.motd && <p class="question motd">{session.view.motd}</p>}
      {games.length > 0 && (
        <section>
          <h2>Your games</h2>
          <ul>
            {games.map((game) => (
              <GameCard key={game.code} session={session} game={game} />
            ))}
          </ul>
        </section>
      )}
      <WorldList session={session} lobby={lobby} />
    </div>
  );
}
