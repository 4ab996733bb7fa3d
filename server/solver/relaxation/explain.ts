// Says, in the author's terms, why a gate of the relaxed game stays shut.

import type { Game } from '../../engine/game.ts';
import { nameOf, The, the } from '../../engine/naming.ts';
import { OF_PLAYER } from '../../engine/records.ts';
import type { Path } from '../../world/flaw.ts';
import { printExpression } from '../../world/language/printer.ts';
import { contains, type Expression } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import { capitalise } from '../../world/text.ts';
import { type Exit, GAME, type Id, isReservedProperty, type World } from '../../world/world.ts';
import { type Operator, type Precondition, placeOf, TIMER_RECORDS } from '../model/operators.ts';
import { mentions } from '../model/terms.ts';
import type { Gate, Reachability } from './gates.ts';
import type { Relaxation } from './relaxation.ts';

const MOST_SENTENCES = 8;

export const roomName = (game: Game, room: Id): string => `"${nameOf(game, room)}"`;

/** Where a part is in the author's files: " at line 12" or, as an aside, " (line 12)". An importer's own parts are nowhere. */
export type Cite = (part: Path, manner?: 'aside') => string | undefined;

export const quoted = (condition: Expression): string => `\`${printExpression(condition)}\``;

export const UNCITED: Cite = () => undefined;

/** "the rule at line 12", for the operator of a rule. */
export function ruleName({ topics, entities }: World, { rule, pattern }: Operator, cite: Cite): string | undefined {
  if (!rule) return undefined;
  const ownTopics = topics.get(rule.at ?? '') ?? [];
  const topic = ownTopics.findIndex((each) => each.rule === rule);
  if (topic >= 0) {
    const place = cite(['things', rule.at ?? '', 'topics', topic]);
    return `the topic "${ownTopics[topic]?.name}"${place ?? ''}`;
  }
  if (pattern.choice !== undefined) return `a choice of what to say to "${entities.get(rule.at ?? '')?.name}"`;
  const place = cite(['rules', rule.index]);
  return place ? `the rule${place}` : `the rule on "${pattern.phrase?.words ?? rule.triggers[0]}"`;
}

export function wayName(game: Game, room: Id, { name }: Exit, cite: Cite): string {
  const place = cite(['rooms', room, 'exits', name], 'aside');
  return `the way ${name} from ${roomName(game, room)}${place ?? ''}`;
}

/** A rule about whatever is named, such as a shop's, is seldom how the author meant one thing to be had. */
function isAboutAnything({ rule, pattern: { x } }: Operator): boolean {
  if (!rule || !x || x === rule.at || !mentions(rule, 'X')) return false;
  return !contains(rule.condition ? [rule.condition] : [], (node) => node.type === 'entity' && node.id === x);
}

export class Explanation {
  readonly #cite: Cite;
  /** The properties explained so far, which are not explained again: a counter's rule often needs the counter itself. */
  readonly #mentioned = new Set<string>();
  readonly #relaxation: Relaxation;
  readonly #reachable: Reachability;
  readonly #game: Game;
  readonly #followed = new Set<Gate>();
  readonly #sentences: string[] = [];
  /** The last shut exit that was mentioned. */
  #barrier: Gate | undefined;

  constructor(relaxation: Relaxation, reachable: Reachability, game: Game, cite: Cite) {
    this.#cite = cite;
    this.#relaxation = relaxation;
    this.#reachable = reachable;
    this.#game = game;
  }

  whyNoWin(): string {
    return this.#follow(this.#relaxation.goal, 'Winning') || 'No rule that wins the game can ever fire.';
  }

  /** Explains a shut gate by one chain of unmet preconditions, and gives all that has been said. */
  why(gate: Gate): string {
    const { precondition } = gate;
    this.#followed.add(gate);
    if (precondition?.type === 'in') this.#whyOutOfReach(precondition.room);
    else if (precondition?.type === 'seen') this.#whyUnseen(gate, precondition.thing);
    else if (precondition?.type === 'held' || precondition?.type === 'near') this.#whyNotHad(gate, precondition.thing);
    else if (precondition?.type === 'never') this.#sentences.push('Nothing in the world can make that true.');
    else if (precondition?.type !== 'headcount') {
      const said = this.#sentences.length;
      this.#follow(gate, 'That');
      if (this.#sentences.length === said) this.#sentences.push(this.#whyNever(precondition));
    }
    return this.#sentences.join(' ');
  }

  #follow(gate: Gate, subject: string): string {
    const keyOf = ({ precondition }: Gate): string =>
      precondition?.type === 'property' ? `${precondition.entity} ${precondition.property}` : '';
    const isNews = (input: Gate): boolean =>
      this.#wording(input.precondition) !== undefined &&
      !this.#followed.has(input) &&
      !this.#mentioned.has(keyOf(input));
    const particular = this.#trailTo(gate, isNews, isAboutAnything);
    const trail = particular.length > 0 ? particular : this.#trailTo(gate, isNews);
    const lack = trail.at(-1);
    if (!lack || this.#sentences.length >= MOST_SENTENCES) return this.#sentences.join(' ');
    if (keyOf(lack)) this.#mentioned.add(keyOf(lack));
    const operator = trail.findLast((other) => other.operator)?.operator;
    const rule = operator && ruleName(this.#game.world, operator, this.#cite);
    this.#sentences.push(`${subject} ${rule ? `takes ${rule}, which ` : ''}needs ${this.#wording(lack.precondition)}.`);
    return this.why(lack);
  }

  #whyNever(precondition: Precondition | undefined): string {
    const isAuthors =
      precondition?.type === 'property' && precondition.written && !isReservedProperty(precondition.property);
    if (!isAuthors) return 'Nothing that a player can do brings that about.';
    const value = this.#game.get(
      precondition.entity === ME ? ([...this.#game.players][0] ?? ME) : precondition.entity,
      precondition.property,
    );
    const now = `"${precondition.property}" on ${this.#name(precondition.entity)} is ${JSON.stringify(value)}`;
    const writers = this.#relaxation.effects.writers.find(precondition);
    const [first] = writers;
    if (!first) return `${now}, and nothing sets it.`;
    const directions = writers.map(({ effect: { write } }) => Math.sign((write.type === 'set' && write.step) || 0));
    const rule = ruleName(this.#game.world, first.operator, this.#cite);
    const isOneWay = directions.every((direction) => direction !== 0 && direction === directions[0]);
    if (!rule || !isOneWay) return `${now}, and nothing that can happen gives it such a value.`;
    return `${now}, and can only ${directions[0] === 1 ? 'rise' : 'fall'}, as by ${rule}.`;
  }

  #whyOutOfReach(room: Id): void {
    const game = this.#game;
    const isAtHand = ({ operator }: Gate): boolean =>
      operator !== undefined &&
      (operator.pattern.here === undefined || this.#reachable.isOpen(this.#relaxation.room(operator.pattern.here)));
    const barrier = this.#nearest(
      this.#relaxation.room(room),
      (gate) => isAtHand(gate) && gate.operator?.access.type !== 'fallen',
    );
    const { exit, pattern } = barrier?.operator ?? {};
    if (!barrier) this.#sentences.push(`No open way leads to ${roomName(game, room)}.`);
    else if (!this.#followed.has(barrier)) {
      this.#followed.add(barrier);
      this.#barrier = barrier;
      const way = exit && pattern?.here ? capitalise(wayName(game, pattern.here, exit, this.#cite)) : 'Getting there';
      const said = this.#sentences.length;
      this.#follow(barrier, way);
      if (this.#sentences.length === said) this.#sentences.push(`${way} never opens.`);
    } else this.#sentences.push('That is beyond the same barrier.');
  }

  #whyUnseen(gate: Gate, thing: Id): void {
    const near = this.#relaxation.near(thing);
    if (!this.#reachable.isOpen(near)) return this.#whyNotHad(near, thing);
    this.#sentences.push(`${The(this.#game, thing)} is in the dark.`);
    const said = this.#sentences.length;
    this.#follow(gate, 'Seeing it');
    if (this.#sentences.length === said) this.#sentences.push('Nothing gives light there.');
  }

  #whyNotHad(gate: Gate, thing: Id): void {
    const game = this.#game;
    const place = game.place(thing);
    for (const kind of ['near', 'seen', 'held'] as const) this.#followed.add(this.#relaxation[kind](thing));
    const say = (rest: string): number => this.#sentences.push(`${The(game, thing)} ${rest}`);
    const seen = this.#relaxation.seen(thing);
    const isNear = this.#reachable.isOpen(this.#relaxation.near(thing));
    const isHiddenForGood = game.get(thing, 'hidden') && !this.#relaxation.model.statics.canChange(thing, 'hidden');
    if (place !== undefined && (isHiddenForGood || (isNear && game.get(thing, 'hidden')))) say('is hidden.');
    else if (isNear && this.#nearest(gate, (other) => other === seen)) this.#whyUnseen(seen, thing);
    else if (isNear) say('cannot be picked up.');
    else if (place === undefined) {
      const said = this.#sentences.length;
      const isBroughtIn = this.#relaxation.effects.writers.find(placeOf(thing)).some(({ operator }) => operator.rule);
      if (isBroughtIn) this.#follow(gate, `Bringing ${the(game, thing)} into play`);
      if (this.#sentences.length === said) say('is not in play, and nothing brings it in.');
    } else if (game.kind(place) !== 'room') {
      const isLocked = Boolean(game.get(place, 'locked'));
      say(
        `is ${game.kind(place) === 'item' ? `${isLocked ? 'locked ' : ''}in` : 'held by'} ${the(game, place)}, out of reach.`,
      );
      if (game.kind(place) === 'item') this.#follow(this.#relaxation.showing(game.original(place)), 'Getting at it');
    } else if (this.#barrier && this.#nearest(this.#relaxation.room(place), (other) => other === this.#barrier)) {
      say(`lies in ${roomName(game, place)}, behind the door that it opens.`);
    } else {
      say(`lies in ${roomName(game, place)}.`);
      this.#whyOutOfReach(place);
    }
  }

  /** The nearest shut gate behind this one that passes the test. */
  #nearest(start: Gate, test: (gate: Gate) => boolean): Gate | undefined {
    return this.#trailTo(start, test).at(-1);
  }

  /** The shut gates from `start` to the nearest that passes the test, avoiding some operators. Empty if there is none. */
  #trailTo(start: Gate, test: (gate: Gate) => boolean, avoided?: (operator: Operator) => boolean): Gate[] {
    const reachedFrom = new Map<Gate, Gate | undefined>([[start, undefined]]);
    for (const gate of reachedFrom.keys()) {
      if (gate !== start && test(gate)) {
        const trail: Gate[] = [];
        for (let at: Gate | undefined = gate; at; at = reachedFrom.get(at)) trail.push(at);
        return trail.reverse();
      }
      if (gate.operator && (gate.operator.access.type === 'fallen' || avoided?.(gate.operator))) continue;
      for (const input of gate.inputs)
        if (!this.#reachable.isOpen(input) && !reachedFrom.has(input)) reachedFrom.set(input, gate);
    }
    return [];
  }

  #wording(precondition: Precondition | undefined): string | undefined {
    const game = this.#game;
    switch (precondition?.type) {
      case 'in':
        return `a player in ${roomName(game, precondition.room)}`;
      case 'held':
      case 'near':
      case 'seen':
        // What has no name cannot be handled, so no author expects it to be.
        return nameOf(game, precondition.thing) ? the(game, precondition.thing) : undefined;
      case 'lies':
        return `${the(game, precondition.thing)} to be ${precondition.aim === undefined ? 'moved' : `brought to ${this.#name(precondition.aim)}`}`;
      case 'never':
        return quoted(precondition.written);
      case 'headcount':
        return 'more players';
      case 'property':
        if (precondition.property.startsWith(TIMER_RECORDS))
          return `the timer "${precondition.property.slice(TIMER_RECORDS.length)}" to be started`;
        if (precondition.written) return quoted(precondition.written);
        if (precondition.property === OF_PLAYER.menu) return 'to be offered';
        if (precondition.property === OF_PLAYER.aboard) return 'a player aboard';
        if (isReservedProperty(precondition.property)) return 'a rule that works only once, and has been used';
        if (precondition.property === 'locked' && precondition.test(0))
          return `${this.#name(precondition.entity)} to be unlocked`;
        if (precondition.property === 'closed' && precondition.test(0))
          return `${this.#name(precondition.entity)} to be opened`;
        if (precondition.property === 'lit' && precondition.test(1))
          return `${this.#name(precondition.entity)} to be lit`;
        if (precondition.property === 'hidden' && precondition.test(0))
          return `${this.#name(precondition.entity)} to be revealed`;
        return `${this.#name(precondition.entity)} ${precondition.test(0) ? 'not ' : ''}to have "${precondition.property}"`;
      default:
        return undefined;
    }
  }

  #name(id: Id): string {
    if (id === ME || id === GAME) return id === ME ? 'the player' : 'the game';
    return this.#game.kind(id) === 'room' ? roomName(this.#game, id) : the(this.#game, id);
  }
}
