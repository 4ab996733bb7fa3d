// Winning and the named endings, which are shared, and losing, which is personal.

import { NONE } from '../world/collections.ts';
import type { Ending } from '../world/language/syntax.ts';
import type { NamedEnding } from '../world/world.ts';
import { GAME, type Id } from '../world/world.ts';
import { proseFor } from './conditions.ts';
import type { Game } from './game.ts';
import { nameOf } from './naming.ts';
import { finisherOf, hasFallen, roleOf, scoreOf, startingValue, startOf } from './players.ts';
import { OF_GAME, OF_PLAYER } from './records.ts';
import type { Text } from './sentence.ts';
import { hasHostile } from './surroundings.ts';
import { bequeath } from './things.ts';
import type { Turn } from './turn.ts';

/** Marks the ending. Its consequences wait for `settleEnding`, so that the rest of the rule sees the game as it was. */
export function end(turn: Turn, ending: Ending, text: Text = ''): void {
  // Once a game is won, its players are only exploring.
  if (turn.ending || finisherOf(turn.game) || (ending === 'won' && turn.withParts.some(endsForAll))) return;
  turn.ending = ending;
  // An ending's text is the whole party's, so a private rule's is told apart.
  if (turn.isPrivate) turn.tell(text, { source: 'rule' });
  turn.report({ type: 'ended', room: turn.room, ending, text: turn.isPrivate ? '' : text });
}

/** Like `end`, for a named ending. It takes the place of a personal one that the same turn has brought about. */
export function finish(turn: Turn, named: NamedEnding): void {
  const { game, actor, room } = turn;
  if (finisherOf(game) || turn.withParts.some(endsForAll)) return;
  turn.ending = named.outcome;
  turn.finish = named.id;
  turn.report({ type: 'ended', room, ending: named.outcome, text: proseFor(game, actor, named.text), finish: named });
}

export const endsForAll = ({ ending, finish }: Turn): boolean => ending === 'won' || finish !== undefined;

export function settleEnding(turn: Turn): void {
  const { game, actor, ending } = turn;
  if (!ending) return;
  if (turn.finish !== undefined) game.set(GAME, OF_GAME.finish, turn.finish);
  if (turn.finish !== undefined && ending !== 'won') return game.set(GAME, OF_GAME.finisher, nameOf(game, actor));
  if (ending === 'won') {
    game.set(GAME, OF_GAME.winner, nameOf(game, actor));
    for (const player of [...game.players].sort()) if (hasFallen(game, player)) revive(game, player);
    return;
  }
  game.set(actor, OF_PLAYER.finalScore, scoreOf(game, actor));
  game.set(actor, OF_PLAYER.fate, ending);
  game.set(actor, OF_PLAYER.aboard, 0);
  const room = lastSafeRoom(game, actor, turn.origin);
  // A role's own things stay with its holder, who could not play it without them.
  const own = roleOf(game, actor)?.carried ?? NONE;
  const left = game.contents(actor).filter((item) => !own.includes(game.original(item)));
  if (left.length > 0) game.set(actor, OF_PLAYER.thingsLeftIn, room);
  bequeath(game, left, room);
}

/** `room`, where a player stood unharmed, unless a foe is there. */
export function lastSafeRoom(game: Game, player: Id, room: Id): Id {
  return hasHostile(game, room) ? game.text(player, OF_PLAYER.safeRoom) || startOf(game, player) : room;
}

/** Returns a player to the start with their strength back. Their other properties are kept. */
export function revive(game: Game, player: Id): void {
  for (const record of [OF_PLAYER.fate, OF_PLAYER.finalScore, OF_PLAYER.safeRoom, OF_PLAYER.thingsLeftIn, 'frozen'])
    game.set(player, record, 0);
  game.set(player, 'strength', startingValue(game, player, 'strength') ?? 0);
  game.put(player, startOf(game, player));
}
