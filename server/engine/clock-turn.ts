// The turn in which the clock moves. Nobody acts, so what a rule does to "the player" befalls each one who is there.

import { type Id, NOBODY } from '../world/world.ts';
import type { Game } from './game.ts';
import { awakePlayers } from './players.ts';
import type { Text } from './sentence.ts';
import { awakeIn, roomAround } from './surroundings.ts';
import { Turn } from './turn.ts';

export class ClockTurn extends Turn {
  /** Whose command moved the clock, if anyone's did. */
  readonly #mover: Id;

  constructor(game: Game, mover: Id) {
    super(game, NOBODY);
    this.#mover = mover;
    this.here = NOBODY;
  }

  override beginRule(at: Id | undefined): void {
    this.focus = at;
    this.here = (at && (this.game.kind(at) === 'room' ? at : roomAround(this.game, at))) || NOBODY;
  }

  override affected(): Turn[] {
    const players = this.focus === undefined ? awakePlayers(this.game).sort() : awakeIn(this.game, this.room);
    return players.map((player) => this.turnOf(player)).filter(({ ending }) => !ending);
  }

  /** A win is for the whole game, so it needs nobody to be there. */
  override winner(): Turn | undefined {
    const there = this.affected();
    const [anyone] =
      there.length > 0
        ? there.map(({ actor }) => actor)
        : [this.#mover, ...[...this.game.players].sort()].filter(Boolean);
    const player = there.some(({ actor }) => actor === this.#mover) ? this.#mover : anyone;
    if (player === undefined) return undefined;
    return this.turnOf(player);
  }

  override refuse(why: Text): void {
    for (const turn of this.affected()) turn.tell(why);
  }
}
