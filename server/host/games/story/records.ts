// A story's state among its game's facts, which is how it is committed, saved, discarded and backed up like a world's.

import type { Fact } from '../../../engine/fact.ts';
import type { Game } from '../../../engine/game.ts';
import type { StoryMap } from '../../../stories/story-map.ts';
import { withTurn } from '../../../stories/story-map.ts';
import type { Position, Turn } from '../../../stories/turn.ts';
import type { Id } from '../../../world/world.ts';
import { GAME } from '../../../world/world.ts';

/** These spellings are stored, so they are permanent. */
const RECORDS = {
  position: '$story:position',
  map: '$story:map',
  /** The player who has the keyboard. */
  driver: '$story:driver',
  /** On a player: where the transcript stood at the first turn that they were not there for. */
  unread: '$story:unread',
};

/** Parses a record only when its text has changed, as a State is made from it for each player at each turn. */
function remembered<Value>(record: string): (game: Game) => Value {
  const known = new WeakMap<Game, { readonly json: string; readonly value: Value }>();
  return (game) => {
    const json = game.text(GAME, record);
    const latest = known.get(game);
    if (latest?.json === json) return latest.value;
    const value: Value = JSON.parse(json);
    known.set(game, { json, value });
    return value;
  };
}

export const positionOf = remembered<Position>(RECORDS.position);
export const mapOf = remembered<StoryMap>(RECORDS.map);

export function factsAt(turn: Turn): Fact[] {
  return [
    { entity: GAME, property: RECORDS.position, value: JSON.stringify(turn.position) },
    { entity: GAME, property: RECORDS.map, value: JSON.stringify(withTurn([], '', turn)) },
  ];
}

/** Returns the JSON of the position that it replaced. */
export function replacePosition(game: Game, json: string): string {
  const earlier = game.text(GAME, RECORDS.position);
  game.set(GAME, RECORDS.position, json);
  return earlier;
}

export const setMap = (game: Game, map: StoryMap): void => game.set(GAME, RECORDS.map, JSON.stringify(map));

export function driverOf(game: Game): Id | undefined {
  const driver = game.text(GAME, RECORDS.driver);
  return game.players.has(driver) ? driver : undefined;
}

export const setDriver = (game: Game, driver: Id | undefined): void => game.set(GAME, RECORDS.driver, driver ?? 0);

/** 0 for a player who has missed nothing. No turn that can be missed starts there, as the opening does. */
export const unreadFrom = (game: Game, player: Id): number => game.number(player, RECORDS.unread);

export const setUnreadFrom = (game: Game, player: Id, start: number): void => game.set(player, RECORDS.unread, start);
