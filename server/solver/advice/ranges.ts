// The rooms that each player might yet reach, with all the help that the party could give.
import type { Game } from '../../engine/game.ts';
import { hasFallen, roomOf } from '../../engine/players.ts';
import { appendTo } from '../../world/collections.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import { isOpenWay } from '../model/model.ts';
import type { Party } from '../party.ts';
import type { Occurrence } from '../relaxation/effect-index.ts';
import type { Gate } from '../relaxation/gates.ts';

export class Ranges {
  readonly #game: Game;
  readonly #budget: Budget;
  /** Where locks and rules may lead, from a room or, under `undefined`, from anywhere. `undefined` may be any room. */
  readonly #passages = new Map<Id | undefined, (Id | undefined)[]>();
  readonly #ranges = new Map<Id, ReadonlySet<Id | undefined>>();

  constructor({ relaxation }: Analysis, game: Game, party: Party, budget: Budget) {
    this.#game = game;
    this.#budget = budget;
    const gated = (occurrence: Occurrence): Occurrence & { gate: Gate } => ({
      ...occurrence,
      gate: relaxation.effect(occurrence),
    });
    const moves = relaxation.effects.moves.map(gated);
    const deaths = relaxation.effects.deaths.map(gated);
    const reachable = relaxation.propagate(game, party, budget);
    // Respawning leads only from where a player has fallen, or could fall.
    const graves = [
      ...party.actors.filter((actor) => hasFallen(game, actor)).map((actor) => roomOf(game, actor)),
      ...deaths.filter(({ gate }) => reachable.isOpen(gate)).map(({ operator }) => operator.pattern.here),
    ];
    for (const { operator, effect, gate } of moves) {
      if (effect.write.type !== 'move' || !reachable.isOpen(gate)) continue;
      const origins = operator.access.type === 'fallen' ? graves : [effect.share ? undefined : operator.pattern.here];
      for (const origin of origins) appendTo(this.#passages, origin, effect.write.room);
    }
  }

  /** False is a proof that someone who starts in one room never gets to the other. */
  mayReach(from: Id, to: Id): boolean {
    const range = this.#rangeOf(from);
    return range.has(to) || range.has(undefined);
  }

  /** False is a proof that two who start in these rooms are never again in the same one. */
  mayMeet(room: Id, otherRoom: Id): boolean {
    return [...this.#rangeOf(room)].some((shared) => shared === undefined || this.mayReach(otherRoom, shared));
  }

  #rangeOf(start: Id): ReadonlySet<Id | undefined> {
    const known = this.#ranges.get(start);
    if (known) return known;
    const range = new Set([start, ...(this.#passages.get(undefined) ?? [])]);
    for (const room of range) {
      for (const exit of this.#game.world.entities.get(room ?? '')?.exits ?? [])
        if (isOpenWay(exit)) range.add(exit.to);
      for (const to of this.#passages.get(room) ?? []) range.add(to);
    }
    this.#budget.spend(range.size / 4);
    this.#ranges.set(start, range);
    return range;
  }
}
