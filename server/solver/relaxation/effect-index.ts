// Indexes effects by what they change, to find the achievers of a precondition.

import { appendTo } from '../../world/collections.ts';
import type { Id } from '../../world/world.ts';
import type { Model } from '../model/model.ts';
import { isWin } from '../model/model.ts';
import type { Effect, Operator } from '../model/operators.ts';
import { VariableIndex, variableOf } from '../model/variables.ts';

export interface Occurrence {
  readonly operator: Operator;
  readonly effect: Effect;
}

export class EffectIndex {
  readonly writers = new VariableIndex<Occurrence>();
  readonly wins: Occurrence[] = [];
  readonly deaths: Occurrence[] = [];
  readonly moves: Occurrence[] = [];
  readonly #movesTo = new Map<Id | undefined, Occurrence[]>();
  readonly #spills = new Map<Id | undefined, Occurrence[]>();
  readonly #shownIn = new Map<Id, Id[]>();

  constructor(model: Model) {
    const { operators, impossible } = model;
    const { world } = model.statics;
    for (const operator of [...operators.filter(({ isRewording }) => !isRewording), ...impossible]) {
      for (const effect of operator.effects) {
        const { write } = effect;
        const occurrence = { operator, effect };
        const variable = variableOf(write);
        if (variable) this.writers.add(variable, occurrence);
        else if (write.type === 'end') (isWin(model, write) ? this.wins : this.deaths).push(occurrence);
        else if (write.type === 'spill') appendTo(this.#spills, write.entity, occurrence);
        else if (write.type === 'move') {
          this.moves.push(occurrence);
          appendTo(this.#movesTo, write.room, occurrence);
        }
      }
    }
    for (const [room, things] of world.alsoSeen) for (const thing of things) appendTo(this.#shownIn, thing, room);
    for (const [door, sides] of world.sides) for (const { room } of sides) appendTo(this.#shownIn, door, room);
  }

  movesTo(room: Id): Occurrence[] {
    return [room, undefined].flatMap((key) => this.#movesTo.get(key) ?? []);
  }

  spillsOf(holder: Id): Occurrence[] {
    return [holder, undefined].flatMap((key) => this.#spills.get(key) ?? []);
  }

  /** The rooms from which a door or a fixture is reached without being in them. */
  roomsThatShow(thing: Id): readonly Id[] {
    return this.#shownIn.get(thing) ?? [];
  }

  /** The rooms with an exit to this one that asks for a key. */
  keyedWaysTo(room: Id): Id[] {
    return this.movesTo(room).flatMap(({ operator: { exit, pattern } }) =>
      exit?.keys.length && pattern.here ? [pattern.here] : [],
    );
  }
}
