// One of the player's own games, in the lobby.

import type { JSX } from 'preact';
import type { GameSummary } from '../../server/protocol/messages.ts';
import { Confirm } from '../controls/confirm.tsx';
import type { Session } from '../session/session.ts';
import { whenWas } from '../text/dates.ts';
import { CoverArt } from './cover.tsx';

interface CardProps {
  readonly session: Session;
  readonly game: GameSummary;
}

export function GameCard({ session, game }: CardProps): JSX.Element {
  const others = game.members.filter((name) => name !== session.view.account?.name);
  const unnamed = game.memberCount - game.members.length;
  const company = new Intl.ListFormat('en-GB').format(unnamed > 0 ? [...others, `${unnamed} more`] : others);
  const facts = [game.won && 'Won', game.public ? 'Public' : 'Private', whenWas(game.playedAt)];
  return (
    <li class="card book">
      <CoverArt title={game.title} cover={game.cover} />
      <p>
        {game.room}, {company ? `with ${company}` : 'by yourself'}
      </p>
      {game.rooms > 0 && (
        <label class="progress">
          <progress value={game.won ? game.rooms : game.roomsSeen} max={game.rooms} />
          {game.roomsSeen} of {game.rooms} rooms seen
        </label>
      )}
      <p class="facts">
        {game.awake.length > 0 && <b>Playing now: {game.awake.join(', ')} · </b>}
        {facts.filter(Boolean).join(' · ')} · <code>{game.code}</code>
      </p>
      <div class="choices">
        <button type="button" class="button primary" onClick={() => session.commands.travel(`/join ${game.code}`)}>
          Continue<span class="visually-hidden"> {game.title}</span>
        </button>
        <GiveUp session={session} game={game} />
      </div>
    </li>
  );
}

export function GiveUp({ session, game }: CardProps): JSX.Element {
  return (
    <Confirm
      question="Give up your place in this game? What you carry returns to its world."
      yes="Give it up"
      act={() => session.commands.travel(`/abandon ${game.code}`)}
    >
      Give up<span class="visually-hidden"> {game.title}</span>
    </Confirm>
  );
}
