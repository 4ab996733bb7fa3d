// A rule fires only if no earlier rule in its pass says STOP or REFUSE. Authors often put a puzzle's conditions there.
// Likewise a verb acts only if no rule fires in its place.

import { spentRecord } from '../../engine/records.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import type { Trigger } from '../../engine/triggers.ts';
import { readTrigger } from '../../engine/triggers.ts';
import { stopsRules } from '../../world/language/signatures.ts';
import { contains } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import { GAME, type Id, type Rule } from '../../world/world.ts';
import { preconditionOf } from './conditions.ts';
import { passageOf } from './effects.ts';
import { all, any, NEVER, type Precondition, type Scope } from './operators.ts';
import type { Statics } from './statics.ts';
import { mentions, type TermContext } from './terms.ts';

/** Heeding only some of the earlier rules is safe, as a precondition may hold more often than the real condition. */
const MOST_HEEDED = 30;

const stops = ({ effect }: Rule): boolean => contains(effect, stopsRules);

export class Precedence {
  readonly #statics: Statics;
  /** Everywhere that a rule is `at`. */
  readonly #places: readonly Id[];
  /** Whether a `before` rule could hide a thing between its being named and the command. */
  readonly #mayHideBefore: boolean;
  readonly #passages = new Map<string, Precondition>();
  readonly #stoppers = new Map<string, readonly Rule[]>();

  constructor(statics: Statics) {
    this.#statics = statics;
    this.#places = [...new Set(statics.world.rules.flatMap(({ at }) => at ?? []))];
    const befores = rulebookOf(statics.world).rules.find('before', this.#places);
    this.#mayHideBefore = befores.some(({ effect }) =>
      contains(effect, (node) => node.type === 'literal' && node.value === 'hidden'),
    );
  }

  /** What it takes for a rule to have its turn, when a trigger is applied to these things in this room. */
  turnOf(rule: Rule, trigger: string, scope: Scope, places: readonly (Id | undefined)[]): Precondition {
    const sure = [...new Set([undefined, rule.at, scope.here, ...places])].filter((place) => place !== '');
    const earlier = sure.flatMap((place) => this.#stoppersAt(trigger, place).filter(({ index }) => index < rule.index));
    return all(earlier.slice(0, MOST_HEEDED).map((stopper) => this.#passing(stopper, scope)));
  }

  /** What it takes for no rule to answer in place of a verb. Of rules at a room, it heeds those where `x` begins. */
  unopposed(verb: string, x: Id): Precondition {
    const { world, blank } = this.#statics;
    const room = blank.place(x);
    const isReachedOnlyThere = this.#statics.isRoom(room) && !world.seenFrom.has(x) && !world.sides.has(x);
    const rules = rulebookOf(world).rules.find(verb, isReachedOnlyThere ? [x, room as Id] : [x]);
    const elsewhere: Precondition = {
      type: 'lies',
      thing: x,
      holds: (game, instance) => game.place(instance) !== room,
    };
    const named = this.#mayHideBefore || this.#statics.isCopied(x) ? undefined : x;
    const preconditions = rules.slice(0, MOST_HEEDED).map((rule) => {
      const isAtRoom = this.#statics.isRoom(rule.at);
      return any([
        this.#notFiring(rule, { x, named, here: isAtRoom ? rule.at : undefined }),
        isAtRoom ? elsewhere : NEVER,
      ]);
    });
    // What a companion hands over, no rule on `get` can refuse.
    return any([all(preconditions), { type: 'lent', thing: x }]);
  }

  /** Whether an earlier rule in the same pass may have moved the player, so that `HERE` is not where the pass began. */
  mayFollowGoto({ index }: Rule, trigger: Trigger): boolean {
    const { world, usage } = this.#statics;
    const passOf = (each: Trigger): string => (each.type === 'moment' || each.type === 'after' ? each.key : '');
    const goesOn = ({ effect }: Rule): boolean => !effect.some(stopsRules);
    return usage.calls('GOTO').some(({ script: { rule } }) => {
      if (!rule || rule.index >= index || !goesOn(rule)) return false;
      return rule.triggers.some((on) => passOf(readTrigger(world, rule, on)) === passOf(trigger));
    });
  }

  /** Whether a rule that may come before this one, and stop it, asks which things were named. */
  isPrecededByObjectTest(rule: Rule, trigger: string): boolean {
    return this.#stoppersAnywhere(trigger).some((other) => other.index < rule.index && mentions(other, 'X', 'Y'));
  }

  #stoppersAnywhere(trigger: string): readonly Rule[] {
    const { world } = this.#statics;
    return this.#remember(`${trigger}\n`, () => rulebookOf(world).rules.find(trigger, this.#places));
  }

  #stoppersAt(trigger: string, place: Id | undefined): readonly Rule[] {
    return this.#remember(`${trigger}\n${place ?? '\n'}`, () =>
      rulebookOf(this.#statics.world)
        .rules.find(trigger, place === undefined ? [] : [place])
        .filter(({ at }) => at === place),
    );
  }

  #remember(key: string, find: () => Rule[]): readonly Rule[] {
    const rules = this.#stoppers.get(key) ?? find().filter(stops);
    this.#stoppers.set(key, rules);
    return rules;
  }

  #passing(rule: Rule, { x, y, here }: Scope): Precondition {
    const scope = { x: mentions(rule, 'X') ? x : '', y: mentions(rule, 'Y') ? y : '', here };
    const key = JSON.stringify([rule.index, scope.x, scope.y, here]);
    const known = this.#passages.get(key);
    if (known) return known;
    const precondition = any([
      this.#notFiring(rule, scope),
      passageOf({ statics: this.#statics, ...scope }, rule.effect),
    ]);
    this.#passages.set(key, precondition);
    return precondition;
  }

  #notFiring(rule: Rule, scope: Omit<TermContext, 'statics'>): Precondition {
    const record = { entity: rule.once === 'game' ? GAME : ME, property: spentRecord(rule.index) };
    return any([
      rule.once ? { type: 'property', ...record, test: Boolean } : NEVER,
      rule.condition ? preconditionOf({ statics: this.#statics, ...scope }, rule.condition, false) : NEVER,
    ]);
  }
}
