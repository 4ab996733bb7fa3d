// The delete relaxation: a game in which whatever has once been true stays true, and the party is everywhere it has been.
// What cannot happen there cannot happen in the real game, which gives proofs. What can happen there guides the search.

import type { Game } from '../../engine/game.ts';
import { hasFallen, roomOf } from '../../engine/players.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import { sightIn } from '../model/conditions.ts';
import type { Model } from '../model/model.ts';
import type { Effect, Variable } from '../model/operators.ts';
import { ALWAYS, type Operator, type Precondition, placeOf } from '../model/operators.ts';
import { isOpenHolder } from '../model/verbs.ts';
import type { Party } from '../party.ts';
import type { Wiring } from './achievers.ts';
import { achieversOf } from './achievers.ts';
import { EffectIndex, type Occurrence } from './effect-index.ts';
import { Gate, type Reachability } from './gates.ts';
import { type InputByPlace, Network } from './network.ts';
import type { StateTest } from './state-tests.ts';
import { testOf } from './state-tests.ts';

type Leaf<Type> = Precondition & { readonly type: Type };

export class Relaxation {
  readonly model: Model;
  readonly effects: EffectIndex;
  protected readonly network: Network;
  readonly #always: Gate;
  readonly #lastResort: Gate;
  readonly #known = new Map<Precondition | Effect | string, Gate>();

  constructor(model: Model, effects = new EffectIndex(model), network = new Network()) {
    this.model = model;
    this.effects = effects;
    this.network = network;
    this.#always = network.always;
    this.#lastResort = network.lastResort;
  }

  get goal(): Gate {
    return this.once('goal', () => this.#anyOf(this.effects.wins));
  }

  /** The relaxations whose gates are in this one's network. */
  get team(): readonly Relaxation[] {
    return [this];
  }

  /** Finds all that may yet happen. It covers the goal and the gates that have been asked for. */
  propagate(game: Game, party: Party, budget: Budget): Reachability {
    const rooms = this.team.flatMap((member) =>
      member.own(party).actors.flatMap((actor) => (hasFallen(game, actor) ? [] : member.room(roomOf(game, actor)))),
    );
    return this.network.propagate(this.goal, rooms, game, party, budget);
  }

  /** Those of a party whose rooms, things and properties count as the player's. */
  protected own(party: Party): Party {
    return party;
  }

  /** Opens when an effect that all players share has been brought about. */
  protected byAnyone(occurrence: Occurrence): Gate {
    return this.effect(occurrence);
  }

  /** The ways to be handed a thing by another who acts. */
  protected handOvers(_thing: Id): Gate[] {
    return [];
  }

  protected once(key: Precondition | Effect | string, make: () => Gate): Gate {
    const gate = this.#known.get(key) ?? make();
    this.#known.set(key, gate);
    return gate;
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
      this.#follow(gate, thing, (place, game, party) => {
        if (!game.isPlayer(place)) return this.held(game.original(place));
        return this.#inHandsOf(place, party) ?? this.#keyShared(roomOf(game, place));
      });
      return [
        ...this.#arrivals(thing, ['anywhere'], (place) => (place === ME ? this.#always : this.held(place))),
        ...this.handOvers(thing),
      ];
    });
  }

  /** For a holder who acts, whether what they hold is the player's. */
  #inHandsOf(holder: Id, party: Party): Gate | undefined {
    if (!party.actors.includes(holder)) return undefined;
    return this.own(party).actors.includes(holder) ? this.#always : this.network.never;
  }

  /** Opens when a thing is in the player's room, or on show in something that is. */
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
    this.#follow(gate, thing, (place, game, party) => {
      if (!game.isPlayer(place)) return within(game.original(place));
      // What a sleeper holds can be taken in the dark.
      return this.#inHandsOf(place, party) ?? this.showing(roomOf(game, place));
    });
    return [
      ...this.handOvers(thing),
      ...this.effects.roomsThatShow(thing).map(within),
      ...this.#arrivals(thing, ['anywhere', 'some room', 'here'], within),
    ];
  }

  effect({ operator, effect }: Occurrence): Gate {
    return this.once(effect, () => this.doing(operator, this.#enabling({ operator, effect })));
  }

  #enabling({ operator, effect }: Occurrence): Gate[] {
    return [operator.access, operator.condition, effect.guard]
      .filter((precondition) => precondition !== ALWAYS)
      .map((precondition) => this.precondition(precondition));
  }

  protected doing(operator: Operator, inputs: readonly Gate[], pattern = operator.pattern): Gate {
    let gate = new Gate('all', inputs.length > 0 ? inputs : [this.#always]);
    // Each extra gate delays the opening, so that a penalised operator is the supporter only if no other is.
    for (let delay = operator.penalty ?? 0; delay > 0; delay--) gate = new Gate('all', [gate]);
    gate.operator = operator;
    gate.pattern = pattern;
    return gate;
  }

  precondition(precondition: Precondition): Gate {
    switch (precondition.type) {
      case 'maybe':
        return this.#always;
      case 'in':
        return this.room(precondition.room);
      case 'held':
      case 'near':
      case 'seen':
        return this[precondition.type](precondition.thing);
      default:
        return precondition === ALWAYS ? this.#always : this.once(precondition, () => this.#compound(precondition));
    }
  }

  #compound(precondition: Precondition): Gate {
    const inputs = (): Gate[] => {
      if ('parts' in precondition) return precondition.parts.map((part) => this.precondition(part));
      if (precondition.type === 'ideally') return [this.precondition(precondition.lead), this.#lastResort];
      if (precondition.type === 'property') return achieversOf(this.#wiringFor(precondition), precondition);
      if (precondition.type === 'lies') return this.#placings(precondition);
      if (precondition.type === 'score') return [this.#scoring(), this.#lastResort];
      return precondition.type === 'fallen' ? [this.#dying()] : [];
    };
    return this.network.gate(precondition, inputs, this.#testOf(precondition));
  }

  #testOf(precondition: Precondition): StateTest | undefined {
    const test = testOf(precondition);
    return test && ((game, party) => test(game, this.own(party)));
  }

  #wiringFor({ entity }: Variable): Wiring {
    return {
      statics: this.model.statics,
      network: this.network,
      writers: this.effects.writers,
      written: (occurrence) => (entity === ME ? this.effect(occurrence) : this.byAnyone(occurrence)),
      testOf: (precondition) => this.#testOf(precondition),
    };
  }

  #placings({ thing, aim, beside, suits }: Leaf<'lies'>): Gate[] {
    if (aim === undefined && !suits) return [this.#moved(thing)];
    const anyhow = new Gate('all', [this.#moved(thing), this.#lastResort]);
    if (aim === undefined) {
      const isSuited = ({ effect: { write } }: Occurrence): boolean =>
        write.type === 'place' && suits?.(write.to) === true;
      const achieving = (each: Occurrence): Gate =>
        beside === undefined
          ? this.byAnyone(each)
          : this.doing(each.operator, this.#enabling(each), { ...each.operator.pattern, beside });
      return [...this.effects.writers.find(placeOf(thing)).filter(isSuited).map(achieving), anyhow];
    }
    const { statics } = this.model;
    const isRoom = statics.isRoom(aim);
    const handOver = statics.blank.kind(aim) === 'character' ? 'give' : 'put';
    const direct = this.effects.writers.find(placeOf(thing)).flatMap((occurrence) => {
      const { operator, effect } = occurrence;
      const to = effect.write.type === 'place' ? effect.write.to : undefined;
      if (typeof to === 'object' && to.id === aim) return [this.byAnyone(occurrence)];
      if (isRoom && to === 'some room') return [this.byAnyone(occurrence)];
      if (isRoom ? to !== 'here' : to !== 'at hand' || operator.pattern.verb?.name !== handOver) return [];
      // A rule that works only beside a fixture puts things where that is, and not wherever they are wanted.
      const { beside: anchor } = operator.pattern;
      if (
        isRoom &&
        anchor !== undefined &&
        !statics.blank.get(anchor, 'portable') &&
        statics.blank.place(anchor) !== aim
      )
        return [];
      const pattern = { ...operator.pattern, [isRoom ? 'here' : 'y']: aim };
      return this.team.map((member) => {
        const beside = handOver === 'give' ? member.near(aim) : member.showing(aim);
        return member.doing(operator, [...member.#enabling(occurrence), beside], pattern);
      });
    });
    return [...direct, anyhow];
  }

  /** Opens when a thing has left its place, or what holds it has. */
  #moved(thing: Id): Gate {
    return this.#gate('moved', thing, undefined, (gate) => {
      this.#follow(gate, thing, (place, game) => this.#upset(game.isPlayer(place) ? ME : game.original(place)));
      return this.effects.writers.find(placeOf(thing)).map((occurrence) => this.byAnyone(occurrence));
    });
  }

  #upset(holder: Id): Gate {
    return this.#gate('upset', holder, undefined, () => {
      if (this.model.statics.isRoom(holder)) return [];
      return [this.#anyOf(this.effects.spillsOf(holder)), holder === ME ? this.#dying() : this.#moved(holder)];
    });
  }

  /** Opens when what is in a place can be got at. */
  showing(place: Id, inLight = false): Gate {
    const { statics } = this.model;
    if (statics.isRoom(place)) {
      if (!inLight || !statics.world.darkness.has(place)) return this.room(place);
      return this.#gate('lit', place, undefined, () => [
        new Gate('all', [this.room(place), this.precondition(sightIn(statics, place))]),
      ]);
    }
    return this.#gate(inLight ? 'showing lit' : 'showing', place, undefined, () => {
      const isOpen = this.precondition(isOpenHolder(statics, place));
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
      if (typeof to !== 'object') return surePlaces.includes(to) ? [this.effect(occurrence)] : [];
      return [new Gate('all', [to.id === ME ? this.effect(occurrence) : this.byAnyone(occurrence), within(to.id)])];
    });
  }

  #scoring(): Gate {
    return new Gate('tally', [
      ...this.model.statics.thingsWith('value').map((thing) => this.held(thing)),
      ...this.effects.writers
        .find(this.model.statics.variable(ME, 'score'))
        .map((occurrence) => this.byAnyone(occurrence)),
    ]);
  }

  /** Opens when a player can fall and respawn. */
  #dying(): Gate {
    return this.#gate('dying', '', undefined, () => {
      const mayRespawn = this.network.gate(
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
      occurrences.map((occurrence) => this.byAnyone(occurrence)),
    );
  }

  #follow(gate: Gate, thing: Id, input: InputByPlace): void {
    if (!this.model.statics.isRoom(thing)) this.network.follow(gate, thing, input);
  }

  #gate(kind: string, id: Id, precondition: Precondition | undefined, inputs: (gate: Gate) => Gate[]): Gate {
    return this.once(`${kind}:${id}`, () => this.network.gate(precondition, inputs));
  }
}
