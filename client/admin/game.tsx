// Looking in on one game: its players, its map and its journal.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView } from '../../server/protocol/admin.ts';
import { MapPanel } from '../screens/map.tsx';
import { useLive } from './live.ts';
import { ModerateDialog } from './moderate.tsx';
import { ManageButton, PlayerName } from './players.tsx';

export function GameSection({ code }: { code: string }): JSX.Element {
  const { data: game, failure } = useLive<GameView>(`games/${code}`);
  const [subject, setSubject] = useState<string>();
  return (
    <section>
      <div class="heading">
        <h2>
          {game?.title ?? 'A game'}{' '}
          <span class="facts">
            {game && (game.public ? 'public' : 'private')} {code}
          </span>
        </h2>
        <a class="link" href="#players">
          Stop looking
        </a>
      </div>
      {game ? <GameDetails game={game} manage={setSubject} /> : <p class="empty">{failure?.error}</p>}
      {subject && <ModerateDialog name={subject} close={() => setSubject(undefined)} />}
    </section>
  );
}

function GameDetails({
  game: { players, map, journal },
  manage,
}: {
  game: GameView;
  manage: (name: string) => void;
}): JSX.Element {
  const focus = players.find(({ stuck }) => stuck) ?? players[0];
  return (
    <>
      <p class="facts">Its players have been told that you are looking in. Their chat is never shown.</p>
      <div class="halves">
        <MapPanel chart={map} here={focus?.roomId ?? ''} />
        <div>
          <h3>Players</h3>
          <ul class="rows party">
            {players.map((player) => (
              <li key={player.name}>
                <PlayerName player={player} />
                <p class="where">
                  {player.game?.room} {player.carrying.length > 0 && <i>with {player.carrying.join(', ')}</i>}
                </p>
                <div class="acts">
                  <ManageButton player={player} manage={manage} />
                </div>
              </li>
            ))}
          </ul>
          <h3>Journal, the latest first</h3>
          {journal.length === 0 && <p class="empty">Nothing of note has happened yet.</p>}
          <ul class="rows deeds">
            {journal.toReversed().map(({ text, where, detail }, index) => (
              <li key={journal.length - index}>
                <div class="words">
                  <p>
                    {text} {where && <i>{where}</i>}
                  </p>
                  {detail && <blockquote>{detail}</blockquote>}
                </div>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </>
  );
}
