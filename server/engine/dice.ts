// The game's random numbers. The generator's state is part of the game, so it is stored and undone with the rest.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { GAME } from '../world/world.ts';
import type { Game } from './game.ts';
import { OF_GAME } from './records.ts';

export function seedDice(game: Game, seed: number): void {
  const generator = xoroshiro128plus(seed);
  // Small seeds begin with alike numbers, and a jump scatters them.
  generator.jump();
  game.set(GAME, OF_GAME.dice, generator.getState().join());
}

/** A whole number between two bounds, both included. */
export function roll(game: Game, bound: number, otherBound: number): number {
  const generator = xoroshiro128plusFromState(game.text(GAME, OF_GAME.dice).split(',').map(Number));
  const result = uniformInt(generator, Math.min(bound, otherBound), Math.max(bound, otherBound));
  game.set(GAME, OF_GAME.dice, generator.getState().join());
  return result;
}
