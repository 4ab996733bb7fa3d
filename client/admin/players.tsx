// Who is on, where, and who may need help.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview, PlayerRow } from '../../server/protocol/admin.ts';
import { Act } from '../controls/act.tsx';
import { Outcome } from '../controls/outcome.tsx';
import { download } from '../session/api.ts';
import { ModerateDialog } from './moderate.tsx';
import { counted, LiveList, span, Tag } from './parts.tsx';

const PLACES = { playing: '', dozing: 'Dozing', lobby: 'In the lobby', dropped: 'Line dropped', away: 'Not signed in' };
/** Anything less is somebody reading. */
const LEAST_IDLE_SECONDS = 30;

export function PlayersSection({ overview: { figures, link } }: { overview: Overview }): JSX.Element {
  const [subject, setSubject] = useState<string>();
  const [outcome, setOutcome] = useState<string>();
  return (
    <section>
      <div class="heading">
        <h2>
          {counted(figures.players, 'player')} <span class="facts">in {counted(figures.games, 'game')}</span>
        </h2>
        <Act look="button" act={() => download('admin/progress.csv').then(setOutcome)}>
          Download CSV
        </Act>
      </div>
      <Outcome text={outcome} />
      <LiveList<PlayerRow>
        path="players"
        searchFor="Find a player, a world or a code"
        whenEmpty={`Nobody is on. Players come in at ${link}`}
      >
        {(player) => (
          <li key={player.name}>
            <PlayerName player={player} />
            <p class="where">
              {player.game?.room ?? PLACES[player.status]} {player.game && <i>· {player.game.title}</i>}
            </p>
            <div class="acts">
              {player.game && player.status !== 'dozing' && (
                <a class="link" href={`#game/${player.game.code}`} aria-label={`Look in on ${player.name}`}>
                  Look in
                </a>
              )}
              <ManageButton player={player} manage={setSubject} />
            </div>
          </li>
        )}
      </LiveList>
      {subject && <ModerateDialog name={subject} close={() => setSubject(undefined)} />}
    </section>
  );
}

export function PlayerName({ player }: { player: PlayerRow }): JSX.Element {
  const { name, stuck, leaningOnHints, muted, banned, admin, game, status, idleSeconds = 0 } = player;
  return (
    <p class="who">
      <b>{name}</b> {stuck && <Tag tone="urgent">stuck</Tag>}{' '}
      {leaningOnHints && <Tag tone="notable">{leaningOnHints} hints</Tag>} {game?.won && <Tag>won</Tag>}{' '}
      {muted && <Tag>muted</Tag>} {banned && <Tag>banned</Tag>} {admin && <Tag>admin</Tag>}{' '}
      {status === 'dozing' && game && <Tag>dozing</Tag>} {status === 'dropped' && game && <Tag>line dropped</Tag>}{' '}
      {idleSeconds >= LEAST_IDLE_SECONDS && <i>idle {span(idleSeconds * 1000)}</i>}
    </p>
  );
}

export function ManageButton({ player, manage }: { player: PlayerRow; manage: (name: string) => void }): JSX.Element {
  return (
    <button
      type="button"
      class="link"
      disabled={player.admin}
      aria-label={`Manage ${player.name}`}
      onClick={() => manage(player.name)}
    >
      Manage
    </button>
  );
}
