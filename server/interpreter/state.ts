// Builds the State that clients are sent.

import { isBarredFor, textFor } from '../engine/conditions.ts';
import type { Game } from '../engine/game.ts';
import { openGoals } from '../engine/goals.ts';
import { listedName, nameOf } from '../engine/naming.ts';
import { type Perception, perceive } from '../engine/perception.ts';
import { hasFallen, hasScore, hasSeen, roleOf, scoreOf, startingValue, statusOf } from '../engine/players.ts';
import { seatOf } from '../engine/riding.ts';
import { carriedBy, isLocked } from '../engine/surroundings.ts';
import { menuOf, offeredTopics } from '../engine/topics.ts';
import { stepsToUndo } from '../engine/undo.ts';
import { pastViewingLimit } from '../engine/work.ts';
import { endingState } from '../narration/journal.ts';
import type { CharacterState, ItemState, Named, RoomState, State } from '../protocol/state.ts';
import type { Id } from '../world/world.ts';

/** What a game is called, which the engine does not know. */
export type GameLabel = Pick<State, 'world' | 'title' | 'game'>;

export function stateOf(game: Game, player: Id, label: GameLabel): State {
  return game.work.viewing(() => build(game, player, label));
}

function build(game: Game, player: Id, label: GameLabel): State {
  const seen = perceive(game, player);
  const mostStrength = startingValue(game, player, 'strength');
  const role = roleOf(game, player);
  const seat = seatOf(game, player);
  return {
    world: label.world,
    title: label.title,
    game: label.game,
    status: statusOf(game, player),
    score: scoreOf(game, player),
    scored: hasScore(game.world) || undefined,
    strength:
      typeof mostStrength === 'number' ? { now: game.number(player, 'strength'), most: mostStrength } : undefined,
    role: role && { id: role.id, name: role.name },
    choices: menuOf(game, player)?.choices.map(({ say }, index) => ({
      text: textFor(game, player, say),
      command: String(index + 1),
    })),
    aboard: seat && nameOf(game, seat),
    room: roomState(seen),
    inventory: seen.carried.map((item) => itemState(game, item)),
    goals: game.world.goals.length > 0 ? openGoals(game).map(({ text, done }) => ({ text, done })) : undefined,
    canUndo: (hasFallen(game, player) && stepsToUndo(game, player).length > 0) || undefined,
    ending: endingState(game, player),
    pastLimit: game.work.isViewCutShort ? pastViewingLimit() : undefined,
  };
}

function roomState(seen: Perception): RoomState {
  const { game, player, room } = seen;
  const named = (id: Id): Named => ({ name: nameOf(game, id) });
  const isScenery = (item: Id): boolean => !game.get(item, 'portable') && !game.world.redirects.has('get');
  return {
    id: room,
    number: numberOf(game, room),
    name: nameOf(game, room),
    exits: seen.exits.map((exit) => ({
      name: exit.name,
      locked: isLocked(game, room, exit) || undefined,
      barred: isBarredFor(game, player, room, exit) || undefined,
      to: hasSeen(game, player, exit.to) ? numberOf(game, exit.to) : undefined,
    })),
    items: seen.listed.map((item) => itemState(game, item, isScenery(item))),
    dark: seen.isDark || undefined,
    characters: seen.characters.map((character) => characterState(game, player, character)),
    players: seen.awakeNames.map((name) => ({ name })),
    sleepers: seen.sleepers.map((id) => ({ name: nameOf(game, id), items: carriedBy(game, id).map(named) })),
  };
}

function characterState(game: Game, player: Id, character: Id): CharacterState {
  const name = nameOf(game, character);
  const topics = offeredTopics(game, player, character).map((topic) => ({
    name: topic,
    command: `ask ${name} about ${topic}`,
  }));
  return topics.length > 0 ? { name, topics } : { name };
}

function numberOf(game: Game, room: Id): number {
  return game.entity(room)?.ordinal ?? 0;
}

function itemState(game: Game, item: Id, fixed = false): ItemState {
  const name = nameOf(game, item);
  const label = listedName(game, item);
  return { name, label: label === name ? undefined : label, fixed: fixed || undefined };
}
