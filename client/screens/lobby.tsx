// The lobby: a card for each of the player's games, and for each world.
import type { JSX } from 'preact';
import type { Lobby, WorldSummary } from '../../server/protocol/messages.ts';
import type { Session } from '../session/session.ts';
import { GameCard } from './game-card.tsx';

export function LobbyScreen({ session, lobby: { games, worlds } }: { session: Session; lobby: Lobby }): JSX.Element {
  const { name, returnCode } = session.view.account ?? {};
  return (
    <div class="lobby">
      <p class="welcome">
        Welcome, {name}.{' '}
        {returnCode && (
          <span class="facts">
            To come back from another browser, sign in with the return code <code>{returnCode}</code>.
          </span>
        )}
      </p>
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
      <section>
        <h2>Worlds</h2>
        {worlds.length === 0 && <p>This server has no worlds yet.</p>}
        <ul>
          {worlds.map((world) => (
            <WorldCard key={world.id} session={session} world={world} />
          ))}
        </ul>
      </section>
    </div>
  );
}

function WorldCard({ session, world }: { session: Session; world: WorldSummary }): JSX.Element {
  return (
    <li class="card">
      <h3>{world.title}</h3>
      <p>{world.blurb}</p>
      <p class="facts">
        {world.rooms.toLocaleString('en')} {world.rooms === 1 ? 'room' : 'rooms'}
        {world.players > 0 && ` · ${world.players} playing now`}
      </p>
      <div class="choices">
        <button type="button" class="button primary" onClick={() => session.travel(`/join ${world.id}`)}>
          Play<span class="visually-hidden"> {world.title}</span>
        </button>
        <button type="button" class="link" onClick={() => session.travel(`/new ${world.id}`)}>
          Start a private game
        </button>
      </div>
    </li>
  );
}
