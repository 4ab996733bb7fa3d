// Translates what a player can type: phrases, verbs applied to things, and exits.

import type { Action } from '../../../engine/action.ts';
import { rulebookOf } from '../../../engine/rulebook.ts';
import { afterKey } from '../../../engine/triggers.ts';
import type { Verb } from '../../../engine/verb.ts';
import { drop } from '../../../engine/verbs/drop.ts';
import { get } from '../../../engine/verbs/get.ts';
import type { Id, Rule } from '../../../world/world.ts';
import type { Budget } from '../../budget.ts';
import { lockOn } from '../../model/model.ts';
import type { Operator } from '../../model/operators.ts';
import { inScope, successOf } from '../../model/verbs.ts';
import { lineOf } from '../../search/options.ts';
import { droppedBy } from '../../search/pruning.ts';
import { FIRST_CODE, PLAYER } from '../layout.ts';
import {
  allEffects,
  alwaysStops,
  asEffect,
  type Clause,
  type Command,
  changesSomething,
  ifSimulated,
  joined,
  type Program,
  type Test,
  TRUE_TEST,
  testsIn,
} from '../program.ts';
import { guardOf, type Scope } from './expressions.ts';
import { effectsFor, hasFreeHand, testFor } from './operators.ts';
import { clausesOf } from './rules.ts';

export class Commands {
  readonly #scope: Scope;
  readonly #parse: (line: string) => Action | undefined;
  /** The built-in verbs' operators, under the verb's name and its first thing. */
  readonly #builtIn = new Map<string, Operator>();
  /** What the engine does without a rule is numbered after the rules. */
  #steps: number;

  constructor(scope: Scope, parse: (line: string) => Action | undefined) {
    this.#scope = scope;
    this.#parse = parse;
    const { statics } = scope.layout;
    this.#steps = statics.world.rules.length;
    for (const operator of scope.analysis.operators) {
      const { verb, x } = operator.pattern;
      const isFixture = (verb?.name === get.name || verb?.name === drop.name) && !statics.isGiven(x ?? '', 'portable');
      if (verb && !operator.rule && !isFixture) this.#builtIn.set(`${verb.name} ${x}`, operator);
    }
  }

  /** Translates every command that matters to the win, in one wording each. Any that has no translation is left out. */
  all(budget: Budget): Pick<Program, 'commands' | 'drops'> {
    const { layout, analysis } = this.#scope;
    const byRules = new Map<string, Command>();
    const [byLine, drops] = [new Map<string, Command | undefined>(), new Map<number, Command>()];
    // A phrase that is spelt like a verb's line answers first.
    const rank = ({ pattern, penalty = 0 }: Operator): number => (pattern.phrase ? 0 : 10) + penalty;
    for (const operator of [...analysis.relevance.operators.keys()].sort((a, b) => rank(a) - rank(b))) {
      const line = operator.isRewording || operator.automatic ? undefined : this.#lineFor(operator);
      if (line === undefined) continue;
      if (!byLine.has(line)) {
        const read = ifSimulated(() => this.#commandFor(line, operator));
        budget.spend(read?.clauses.flatMap(testsIn).length);
        const key = operator.pattern.phrase ? `${read?.clauses.map(({ index }) => index)}` : line;
        if (read?.clauses.some(changesSomething) && !byRules.has(key)) byRules.set(key, read);
        byLine.set(line, byRules.get(key));
      }
      const [slot, command] = [layout.codeOf(droppedBy(operator)) - FIRST_CODE, byLine.get(line)];
      if (command && slot > 0 && !drops.has(slot)) drops.set(slot, command);
    }
    // Where `quit` also scores and so wins, a hint should say `score`.
    const mayLose = ({ clauses }: Command): number =>
      Number(allEffects(clauses.flatMap(({ effects }) => effects)).some((each) => each.type === 'end' && !each.isWin));
    return { commands: [...byRules.values()].sort((a, b) => mayLose(a) - mayLose(b)), drops };
  }

  /** A line as the world's own phrases answer it. */
  phrase(line: string): Command {
    const phrases = this.#parse(line)?.phrases ?? [];
    const bindings = { VERB: line, WORDS: phrases.find(({ phrase }) => phrase.open)?.rest ?? 0 };
    const rules = phrases.flatMap(({ phrase }) => this.#rulesOn(phrase.key, this.#scope.layout.statics.things));
    return { line, clauses: clausesOf({ ...this.#scope, bindings }, rules) };
  }

  #lineFor({ exit, pattern: { phrase, verb, x, y = '', words } }: Operator): string | undefined {
    const { entities } = this.#scope.layout.statics.world;
    const name = (thing: Id): string => entities.get(thing)?.labels[0] ?? '';
    if (exit) return `go ${exit.name.toLowerCase()}`;
    if (phrase) return phrase.words;
    return verb && x !== undefined && !words ? lineOf(verb, verb.words[0], name(x), name(y)) : undefined;
  }

  #commandFor(line: string, { exit, pattern: { verb, x = '', y = '' } }: Operator): Command {
    if (exit) return { line, clauses: this.#guardedExits(exit.name) };
    return verb ? { line, clauses: this.#verbClauses(verb, x, y) } : this.phrase(line);
  }

  /** The exits of one name that have a door, a key or a condition. */
  #guardedExits(name: string): Clause[] {
    const scope = this.#scope;
    return scope.analysis.operators.flatMap((operator): Clause | [] => {
      const { exit, pattern } = operator;
      if (exit?.name !== name || exit.by !== undefined) return [];
      const { test, rolls } = guardOf(scope, exit.condition);
      const [room, effects] = [scope.layout.codeOf(pattern.here), effectsFor(scope, operator)];
      return {
        index: this.#steps++,
        room,
        test: joined('all', [testFor(scope, lockOn(scope.layout.statics, exit)), test]),
        rolls,
        effects,
      };
    });
  }

  /** The first rule that fires stands in for the verb, and so does the `else` of one that does not. */
  #verbClauses(verb: Verb, x: Id, y: Id): Clause[] {
    const scope = { ...this.#scope, bindings: { VERB: verb.name, X: x || 0, Y: y || 0 } };
    const { statics } = scope.layout;
    const inReach = [inScope(statics, verb.x, x), inScope(statics, verb.y, y)].map((each) => testFor(scope, each));
    const rules = this.#rulesOn(verb.name, [x, y]);
    const instead = clausesOf(scope, rules).map(
      (clause): Clause => ({
        ...clause,
        test: joined('all', [...inReach, clause.test]),
        effects: alwaysStops(clause.effects) ? clause.effects : [...clause.effects, { type: 'stop' }],
      }),
    );
    const refusals = instead
      .filter(({ index }) => statics.world.rules[index]?.refusal)
      .map((clause): Clause => ({ ...clause, test: TRUE_TEST, rolls: 0, effects: [{ type: 'stop' }] }));
    const builtIn = this.#builtIn.get(`${verb.name} ${x}`);
    const after = clausesOf(scope, this.#rulesOn(afterKey(verb.name), [x, y])).map(asEffect);
    const effects = [...(builtIn ? effectsFor(scope, builtIn, y) : []), ...after];
    const isFree = verb.name === get.name ? [hasFreeHand(scope), this.#unheld(x)] : [];
    const test = joined('all', [...inReach, testFor(scope, successOf(statics, verb, x, y)), ...isFree]);
    return [...instead, ...refusals, { index: this.#steps++, room: 0, test, rolls: 0, effects }];
  }

  #unheld(thing: Id): Test {
    return { type: 'is', slot: this.#scope.layout.codeOf(thing) - FIRST_CODE, value: PLAYER, isWanted: false };
  }

  #rulesOn(trigger: string, things: readonly Id[]): Rule[] {
    const { world, rooms } = this.#scope.layout.statics;
    return rulebookOf(world).rules.find(trigger, [...rooms, ...things.filter(Boolean)]);
  }
}
