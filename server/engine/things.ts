// Moving things about, in the ways that verbs and rules share.
import { WORLD_LIMITS } from '../world/limits.ts';
import type { Id } from '../world/world.ts';
import type { Game } from './game.ts';
import { nameOf } from './naming.ts';
import { isAsleep } from './players.ts';
import { OF_PLAYER, OF_THING } from './records.ts';
import type { Turn } from './turn.ts';

const MOST_TAKINGS_REMEMBERED = 50;

/** Whether `place` can hold `thing`: nothing goes inside itself, or deeper than the limit. */
export function fitsIn(game: Game, thing: Id, place: Id): boolean {
  let depth = 0;
  for (let outer: Id | undefined = place; outer !== undefined; outer = game.place(outer)) {
    game.work.spend(1);
    if (outer === thing || ++depth > WORLD_LIMITS.nesting) return false;
  }
  return true;
}

export function take(turn: Turn, item: Id): void {
  const { game, actor, room } = turn;
  const from = game.place(item);
  handOver(game, item, actor);
  turn.report({ type: 'took', room, item, from: from === room ? undefined : from });
}

/** Puts an item in a player's hands, and notes it for a sleeper whom it was taken from. */
export function handOver(game: Game, item: Id, actor: Id): void {
  const from = game.place(item);
  if (from !== undefined && game.isPlayer(from) && isAsleep(game, from)) {
    const takings = [...game.text(from, OF_PLAYER.taken).split('\n'), `${nameOf(game, actor)}\t${nameOf(game, item)}`];
    game.set(from, OF_PLAYER.taken, takings.filter(Boolean).slice(-MOST_TAKINGS_REMEMBERED).join('\n'));
  }
  game.set(item, 'worn', 0);
  game.set(item, OF_THING.bequeathed, 0);
  game.put(item, actor);
}

/** Takes an item out of a player's hands. What has been carried can be picked up again, however they came by it. */
export function release(game: Game, item: Id, place: Id): void {
  game.set(item, 'worn', 0);
  if (!game.get(item, 'portable')) game.set(item, 'portable', 1);
  game.put(item, place);
}

/** Leaves what a player carried in a room, and marks it, as that room may be one that nobody can get back to. */
export function bequeath(game: Game, items: readonly Id[], room: Id): void {
  for (const item of items) {
    release(game, item, room);
    game.set(item, OF_THING.bequeathed, 1);
  }
}

/** Moves a thing as a rule does. What leaves a player is no longer worn. */
export function moveThing(game: Game, thing: Id, place: Id | undefined): void {
  const from = game.place(thing) ?? '';
  if (from !== place && game.isPlayer(from)) game.set(thing, 'worn', 0);
  game.put(thing, place);
}

/** Empties a holder into the place where it is. */
export function spill(game: Game, holder: Id): void {
  for (const thing of game.contents(holder)) moveThing(game, thing, game.place(holder));
}

export function copiesOf(game: Game, original: Id): Id[] {
  const copies: Id[] = [];
  for (let number = 1; copies.length < game.copyCount(original); number++) {
    const id = `${original}#${number}`;
    if (game.exists(id) && game.original(id) === original) copies.push(id);
  }
  return copies;
}

/** Makes a copy under the lowest free number, so that equal games get equal ids. */
export function spawn(game: Game, original: Id, place: Id): Id {
  let number = 1;
  while (game.exists(`${original}#${number}`)) number++;
  game.work.spend(2 * number);
  const copy = `${original}#${number}`;
  game.resetProperties(copy);
  game.put(copy, place);
  return copy;
}
