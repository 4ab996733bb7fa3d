// The relaxed game, in which whatever has once been true stays true and the party is everywhere that it has been.
// What cannot happen there cannot happen in the real game. What can is a guide for the search.

import { asNumber } from '../../engine/evaluate.ts';
import type { Game } from '../../engine/game.ts';
import { hasFallen, roomOf } from '../../engine/players.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import { sightIn } from '../model/conditions.ts';
import type { Model } from '../model/model.ts';
import { ALWAYS, type Operator, type Precondition, placeOf, type Test } from '../model/operators.ts';
import { isOpenHolder } from '../model/verbs.ts';
import type { Party } from '../party.ts';
import { EffectIndex, type Occurrence } from './effect-index.ts';
import { type Flood, Gate } from './gates.ts';
import { type InputByPlace, Network } from './network.ts';
import { testOf } from './present.ts';

type Leaf<Type> = Precondition & { readonly type: Type };

/** A counter is taken never to wrap round if that is more than a million of its steps away. */
const LONGEST_STEP = 1000;
const NEAR_WRAPPING = 2 ** 30;

export class Relaxation {
  readonly model: Model;
  readonly effects: EffectIndex;
  readonly goal: Gate;
  readonly #network = new Network();
  readonly #always = this.#network.always;
  readonly #lastResort = this.#network.lastResort;

  constructor(model: Model) {
    this.model = model;
    this.effects = new EffectIndex(model);
    this.goal = this.#anyOf(this.effects.wins);
  }

  /** Finds all that may yet happen. It covers the goal and the gates that have been asked for. */
  flood(game: Game, party: Party, budget: Budget): Flood {
    const rooms = party.actors.flatMap((actor) => (hasFallen(game, actor) ? [] : this.room(roomOf(game, actor))));
    return this.#network.flood(rooms, game, party, budget);
  }

  /** Whether a gate that is open was only taken to be, as nothing known would open it. */
  isGuess(gate: Gate): boolean {
    return gate.mode === 'all' ? gate.inputs.includes(this.#lastResort) : gate.opener === this.#lastResort;
  }

  room(room: Id): Gate {
    return this.#gate('in', room, { type: 'in', room }, () => [
      ...(this.model.openWaysTo.get(room) ?? []).map((from) => this.room(from)),
      ...this.effects.movesTo(room).map((move) => this.effect(move)),
    ]);
  }

  held(thing: Id): Gate {
    return this.#gate('held', thing, { type: 'held', thing }, (gate) => {
      this.#follow(gate, thing, (place, game, { actors }) => {
        if (!game.isPlayer(place)) return this.held(game.original(place));
        return actors.includes(place) ? this.#always : this.#keyShared(roomOf(game, place));
      });
      return this.#arrivals(thing, ['anywhere'], (place) => (place === ME ? this.#always : this.held(place)));
    });
  }

  /** It is in the player's room, or on show in something that is. */
  near(thing: Id): Gate {
    return this.#gate('near', thing, { type: 'near', thing }, (gate) => this.#waysTo(thing, gate, false));
  }

  seen(thing: Id): Gate {
    return this.#gate('seen', thing, { type: 'seen', thing }, () => {
      const lit = this.#gate('lit', thing, undefined, (gate) => this.#waysTo(thing, gate, true));
      return [new Gate('all', [this.near(thing), lit])];
    });
  }

  #waysTo(thing: Id, gate: Gate, inLight: boolean): Gate[] {
    const within = (place: Id): Gate => (place === ME ? this.#always : this.showing(place, inLight));
    this.#follow(gate, thing, (place, game, { actors }) => {
      if (!game.isPlayer(place)) return within(game.original(place));
      // What a sleeper holds can be taken in the dark.
      return actors.includes(place) ? this.#always : this.showing(roomOf(game, place));
    });
    return [
      ...this.effects.roomsThatShow(thing).map(within),
      ...this.#arrivals(thing, ['anywhere', 'some room', 'here'], within),
    ];
  }

  effect({ operator, effect }: Occurrence): Gate {
    return this.#network.once(effect, () => this.#doing(operator, this.#enabling({ operator, effect })));
  }

  #enabling({ operator, effect }: Occurrence): Gate[] {
    return [operator.access, operator.condition, effect.guard]
      .filter((need) => need !== ALWAYS)
      .map((need) => this.need(need));
  }

  #doing(operator: Operator, inputs: readonly Gate[], cue = operator.cue): Gate {
    let gate = new Gate('all', inputs.length > 0 ? inputs : [this.#always]);
    // Each gate more makes it open later.
    for (let delay = operator.oddness ?? 0; delay > 0; delay--) gate = new Gate('all', [gate]);
    gate.operator = operator;
    gate.cue = cue;
    return gate;
  }

  need(need: Precondition): Gate {
    switch (need.type) {
      case 'maybe':
        return this.#always;
      case 'in':
        return this.room(need.room);
      case 'held':
      case 'near':
      case 'seen':
        return this[need.type](need.thing);
      default:
        return need === ALWAYS ? this.#always : this.#network.once(need, () => this.#compound(need));
    }
  }

  #compound(need: Precondition): Gate {
    const inputs = (): Gate[] => {
      if ('parts' in need) return need.parts.map((part) => this.need(part));
      if (need.type === 'ideally') return [this.need(need.lead), this.#lastResort];
      if (need.type === 'property') return this.#settings(need);
      if (need.type === 'lies') return this.#placings(need);
      if (need.type === 'score') return [this.#scoring(), this.#lastResort];
      return need.type === 'fallen' ? [this.#dying()] : [];
    };
    return this.#network.gate(need, inputs, testOf(need));
  }

  /** Steps in the direction `ignored` are left out. */
  #settings(need: Leaf<'property'>, ignored = 0): Gate[] {
    const sure: Gate[] = [];
    const unsure: Gate[] = [];
    const headroom = new Map<number, Gate | undefined>();
    for (const occurrence of this.effects.writers.find(need)) {
      const { write } = occurrence.effect;
      if (write.type === 'set' && write.value !== undefined) {
        if (need.test(write.value)) sure.push(this.effect(occurrence));
        continue;
      }
      if (write.type === 'set' && write.step === 0) {
        sure.push(new Gate('all', [this.effect(occurrence), this.#lastResort]));
        continue;
      }
      const step = (write.type === 'set' && write.step) || 0;
      const direction = Math.abs(step) <= LONGEST_STEP ? Math.sign(step) : 0;
      if (direction !== 0 && direction === ignored) continue;
      if (!headroom.has(direction)) headroom.set(direction, this.#shortOf(need, direction));
      const room = headroom.get(direction);
      // A plan wants every step towards what is needed, and none away from it.
      const isAway = room && !Number.isFinite(need.bounds?.[direction > 0 ? 0 : 1]);
      (isAway ? sure : unsure).push(room ? new Gate('all', [this.effect(occurrence), room]) : this.effect(occurrence));
    }
    // A new copy starts afresh.
    const { survey } = this.model;
    if (survey.isSpawned(need.entity) && need.test(survey.blank.get(need.entity, need.property)))
      sure.push(this.#always);
    return unsure.length > 0 ? [...sure, new Gate('tally', unsure)] : sure;
  }

  /** A counter that steps one way comes to pass a test only if it has not gone past all the values that do. */
  #shortOf({ entity, property, bounds }: Leaf<'property'>, direction: number): Gate | undefined {
    const limit = direction === 0 ? undefined : bounds?.[direction > 0 ? 1 : 0];
    if (limit === undefined || !Number.isFinite(limit)) return undefined;
    const test: Test = (value) =>
      (limit - asNumber(value)) * direction > 0 || asNumber(value) * direction > NEAR_WRAPPING;
    const need = { type: 'property', entity, property, test } as const;
    return this.#network.gate(undefined, () => this.#settings(need, direction), testOf(need));
  }

  #placings({ thing, aim }: Leaf<'lies'>): Gate[] {
    if (aim === undefined) return [this.#moved(thing)];
    const { survey } = this.model;
    const isRoom = survey.isRoom(aim);
    const handOver = survey.blank.kind(aim) === 'character' ? 'give' : 'put';
    const direct = this.effects.writers.find(placeOf(thing)).flatMap((occurrence) => {
      const { operator, effect } = occurrence;
      const to = effect.write.type === 'place' ? effect.write.to : undefined;
      if (typeof to === 'object' && to.id === aim) return [this.effect(occurrence)];
      if (isRoom && to === 'some room') return [this.effect(occurrence)];
      if (isRoom ? to !== 'here' : to !== 'at hand' || operator.cue.verb?.name !== handOver) return [];
      const beside = handOver === 'give' ? this.near(aim) : this.showing(aim);
      return [
        this.#doing(operator, [...this.#enabling(occurrence), beside], {
          ...operator.cue,
          [isRoom ? 'here' : 'y']: aim,
        }),
      ];
    });
    return [...direct, new Gate('all', [this.#moved(thing), this.#lastResort])];
  }

  /** It has left its place, or what holds it has. */
  #moved(thing: Id): Gate {
    return this.#gate('moved', thing, undefined, (gate) => {
      this.#follow(gate, thing, (place, game) => this.#upset(game.isPlayer(place) ? ME : game.original(place)));
      return this.effects.writers.find(placeOf(thing)).map((occurrence) => this.effect(occurrence));
    });
  }

  #upset(holder: Id): Gate {
    return this.#gate('upset', holder, undefined, () => {
      if (this.model.survey.isRoom(holder)) return [];
      return [this.#anyOf(this.effects.spillsOf(holder)), holder === ME ? this.#dying() : this.#moved(holder)];
    });
  }

  /** What is in it can be got at. */
  showing(place: Id, inLight = false): Gate {
    const { survey } = this.model;
    if (survey.isRoom(place)) {
      if (!inLight || !survey.world.darkness.has(place)) return this.room(place);
      return this.#gate('lit', place, undefined, () => [
        new Gate('all', [this.room(place), this.need(sightIn(survey, place))]),
      ]);
    }
    return this.#gate(inLight ? 'showing lit' : 'showing', place, undefined, () => {
      const isOpen = this.need(isOpenHolder(survey, place));
      const isThere = inLight ? this.seen(place) : this.near(place);
      const spilt = new Gate('all', [this.near(place), this.#anyOf(this.effects.spillsOf(place))]);
      return [new Gate('all', [isThere, isOpen]), spilt];
    });
  }

  /** A key counts in the hands of a player on either side of the lock. */
  #keyShared(room: Id): Gate {
    return this.#gate('shared', room, undefined, () =>
      [room, ...this.effects.keyedWaysTo(room)].map((side) => new Gate('all', [this.room(side), this.#lastResort])),
    );
  }

  #arrivals(thing: Id, surePlaces: readonly string[], within: (place: Id) => Gate): Gate[] {
    return this.effects.writers.find(placeOf(thing)).flatMap((occurrence) => {
      const to = occurrence.effect.write.type === 'place' ? occurrence.effect.write.to : 'nowhere';
      if (typeof to === 'object') return [new Gate('all', [this.effect(occurrence), within(to.id)])];
      return surePlaces.includes(to) ? [this.effect(occurrence)] : [];
    });
  }

  #scoring(): Gate {
    return new Gate('tally', [
      ...this.model.survey.thingsWith('value').map((thing) => this.held(thing)),
      ...this.effects.writers.find({ entity: ME, property: 'score' }).map((occurrence) => this.effect(occurrence)),
    ]);
  }

  /** A player falls, and the game goes on. */
  #dying(): Gate {
    return this.#gate('dying', '', undefined, () => {
      const mayRespawn = this.#network.gate(
        undefined,
        () => [],
        (_, party) => party.mayRespawn,
      );
      return [new Gate('all', [mayRespawn, this.#lastResort, this.#anyOf(this.effects.deaths)])];
    });
  }

  #anyOf(occurrences: readonly Occurrence[]): Gate {
    return new Gate(
      'any',
      occurrences.map((occurrence) => this.effect(occurrence)),
    );
  }

  #follow(gate: Gate, thing: Id, input: InputByPlace): void {
    if (!this.model.survey.isRoom(thing)) this.#network.follow(gate, thing, input);
  }

  #gate(kind: string, id: Id, need: Precondition | undefined, inputs: (gate: Gate) => Gate[]): Gate {
    return this.#network.once(`${kind}:${id}`, () => this.#network.gate(need, inputs));
  }
}
