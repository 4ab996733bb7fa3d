// A relaxed game in which each player has their own rooms, things and role, so that its plan says who should do what,
// and what must change hands. It only guides the search: proofs come from the relaxation that takes a party as one.

import { awakeIn } from '../../engine/surroundings.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id } from '../../world/world.ts';
import type { Model } from '../model/model.ts';
import type { CommandPattern, Operator, Precondition } from '../model/operators.ts';
import type { Party } from '../party.ts';
import type { EffectIndex, Occurrence } from './effect-index.ts';
import { Gate } from './gates.ts';
import { Network } from './network.ts';
import { Relaxation } from './relaxation.ts';
import type { StateTest } from './state-tests.ts';
import { testOf } from './state-tests.ts';

type Headcount = Extract<Precondition, { type: 'headcount' }>;

class Member extends Relaxation {
  readonly #index: number;
  readonly #team: readonly Member[];

  constructor(model: Model, effects: EffectIndex, network: Network, team: readonly Member[]) {
    super(model, effects, network);
    this.#index = team.length;
    this.#team = team;
  }

  override get team(): readonly Member[] {
    return this.#team;
  }

  get #companions(): Member[] {
    return this.#team.filter((member) => member !== this);
  }

  protected override own({ actors, mayRespawn }: Party): Party {
    return { actors: actors.slice(this.#index, this.#index + 1), mayRespawn };
  }

  protected override byAnyone(occurrence: Occurrence): Gate {
    return new Gate(
      'any',
      this.#team.map((member) => member.effect(occurrence)),
    );
  }

  /** What befalls all who are there may be brought about by a companion. */
  override effect(occurrence: Occurrence): Gate {
    const { operator, effect } = occurrence;
    const { share } = effect;
    if (!share) return super.effect(occurrence);
    return this.once(effect, () => {
      const causes = this.#team.map((member) =>
        member.doing(
          operator,
          [operator.access, operator.condition, share.actors].map((each) => member.precondition(each)),
        ),
      );
      const there = share.room === undefined ? [] : [this.#standingIn(share.room)];
      return new Gate('all', [new Gate('any', causes), this.precondition(share.own), ...there]);
    });
  }

  protected override doing(operator: Operator, inputs: readonly Gate[], pattern?: CommandPattern): Gate {
    const gate = super.doing(operator, inputs, pattern);
    gate.doer = this.#index;
    return gate;
  }

  protected override handOvers(thing: Id): Gate[] {
    if (this.model.statics.likelyHomeOf(thing) !== undefined) return [];
    return this.#companions.map((giver) =>
      this.once(`handed by ${giver.#index}:${thing}`, () =>
        this.#favour({ thing, giver: giver.#index }, [giver.held(thing), this.#meeting(giver)]),
      ),
    );
  }

  override precondition(precondition: Precondition): Gate {
    const [first = this] = this.#team;
    if (precondition.type === 'headcount') return this.once(precondition, () => this.#gathering(precondition));
    const isShared = precondition.type === 'property' && precondition.entity !== ME;
    return isShared && first !== this ? first.precondition(precondition) : super.precondition(precondition);
  }

  #meeting(other: Member): Gate {
    return this.once(`meeting ${other.#index}`, () =>
      this.network.gate(undefined, () =>
        this.model.statics.rooms.map((room) => new Gate('all', [this.room(room), other.room(room)])),
      ),
    );
  }

  /** Opens when enough companions stand in a room. Its plan sends there all who can get there. */
  #gathering(headcount: Headcount): Gate {
    const { room, absent, test } = headcount;
    if (!Number.isFinite(absent)) return this.network.always;
    if (room === undefined || !this.model.statics.isRoom(room) || test(1 - absent))
      return this.network.gate(headcount, () => [], testOf(headcount));
    const isEnough: StateTest = (game, { actors }) =>
      test(awakeIn(game, room).filter((player) => player !== actors[this.#index]).length + 1 - absent);
    const stations = (): Gate[] => this.#companions.map((companion) => companion.#standingIn(room));
    return this.network.gate(headcount, () => [new Gate('tally', stations())], isEnough);
  }

  #standingIn(station: Id): Gate {
    return this.once(`standing:${station}`, () =>
      this.network.gate(
        undefined,
        () => [this.#favour({ station }, [this.room(station)])],
        (game, { actors }) => game.place(actors[this.#index] ?? '') === station,
      ),
    );
  }

  #favour(favour: Gate['favour'], inputs: readonly Gate[]): Gate {
    const gate = new Gate('all', inputs);
    gate.doer = this.#index;
    gate.favour = favour;
    return gate;
  }
}

const teams = new WeakMap<Relaxation, Map<number, Relaxation>>();

/** The relaxation of the first of so many players. The others are its `team`. */
export function teamOf(whole: Relaxation, size: number): Relaxation {
  const bySize = teams.get(whole) ?? new Map<number, Relaxation>();
  teams.set(whole, bySize);
  if (!bySize.has(size)) {
    const network = new Network();
    const team: Member[] = [];
    while (team.length < size) team.push(new Member(whole.model, whole.effects, network, team));
    bySize.set(size, team[0] as Member);
  }
  return bySize.get(size) as Relaxation;
}
