// A game's own dice, rolled ahead, so that a simulated turn has the luck that the real one will.

import { roll } from '../../engine/dice.ts';
import { Game } from '../../engine/game.ts';
import { OF_GAME } from '../../engine/records.ts';
import { GAME } from '../../world/world.ts';

export class Dice {
  readonly #game: Game;
  readonly #streams = new Map<string, (index: number) => number>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** What a roll gives depends only on its bounds, and on how many rolls of any kind came before it. */
  between(low: number, high: number): (index: number) => number {
    const known = this.#streams.get(`${low} ${high}`);
    if (known) return known;
    const value = this.#game.get(GAME, OF_GAME.dice);
    const ahead = new Game(this.#game.world, [{ entity: GAME, property: OF_GAME.dice, value }]);
    const results: number[] = [];
    const stream = (index: number): number => {
      while (results.length <= index) {
        results.push(roll(ahead, low, high));
        ahead.settle();
      }
      return results[index] as number;
    };
    this.#streams.set(`${low} ${high}`, stream);
    return stream;
  }
}
