// Builds the State that clients are sent.
import type { Game } from '../engine/game.ts';
import { listedName, nameOf } from '../engine/naming.ts';
import { hasScore, hasSeen, roomOf, scoreOf, statusOf } from '../engine/players.ts';
import { awakeIn, carriedBy, exitsOf, isLocked, listedIn, sleepersIn, visibleIn } from '../engine/surroundings.ts';
import type { ItemState, Named, RoomState, State } from '../protocol/state.ts';
import type { Id } from '../world/world.ts';

/** What a game is called, which the engine does not know. */
export type GameLabel = Pick<State, 'world' | 'title' | 'game'>;

export function stateOf(game: Game, player: Id, label: GameLabel): State {
  const mostStrength = game.world.playerProps.get('strength');
  return {
    world: label.world,
    title: label.title,
    game: label.game,
    status: statusOf(game, player),
    score: scoreOf(game, player),
    scored: hasScore(game.world) || undefined,
    strength:
      typeof mostStrength === 'number' ? { now: game.number(player, 'strength'), most: mostStrength } : undefined,
    room: roomState(game, player),
    inventory: carriedBy(game, player).map((item) => itemState(game, item)),
  };
}

function roomState(game: Game, player: Id): RoomState {
  const room = roomOf(game, player);
  const named = (id: Id): Named => ({ name: nameOf(game, id) });
  const isOther = (id: Id): boolean => id !== player;
  const isScenery = (item: Id): boolean => !game.get(item, 'portable') && !game.world.redirects.has('get');
  return {
    id: room,
    number: numberOf(game, room),
    name: nameOf(game, room),
    exits: exitsOf(game, room).map((exit) => ({
      name: exit.name,
      locked: isLocked(game, room, exit) || undefined,
      to: hasSeen(game, player, exit.to) ? numberOf(game, exit.to) : undefined,
    })),
    items: listedIn(game, room).map((item) => itemState(game, item, isScenery(item))),
    characters: visibleIn(game, room, 'character').map(named),
    players: awakeIn(game, room).filter(isOther).map(named),
    sleepers: sleepersIn(game, room)
      .filter(isOther)
      .map((id) => ({ name: nameOf(game, id), items: carriedBy(game, id).map(named) })),
  };
}

function numberOf(game: Game, room: Id): number {
  return game.entity(room)?.ordinal ?? 0;
}

function itemState(game: Game, item: Id, fixed = false): ItemState {
  const name = nameOf(game, item);
  const label = listedName(game, item);
  return { name, label: label === name ? undefined : label, fixed: fixed || undefined };
}
