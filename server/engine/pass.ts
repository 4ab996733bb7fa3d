// One pass over the rules that a trigger has found.

import type { Id, Rule } from '../world/world.ts';
import { type Bindings, evaluate, expand } from './evaluate.ts';
import { execute } from './execute.ts';
import { isSpent, keeperOf, spentRecord } from './records.ts';
import { isPrivateThing } from './surroundings.ts';
import type { Turn } from './turn.ts';

export interface Candidate {
  readonly rule: Rule;
  readonly bindings: Bindings;
  /** The copy of its `at` for which a rule of the clock is being tried. */
  readonly copy?: Id;
  /** When nothing fires, the `else` of the most specific candidate is shown. */
  readonly specificity?: number;
}

export interface PassResult {
  readonly fired: boolean;
  readonly refusal?: string;
}

/** Fires, in the world's order, each rule whose condition holds when its turn comes. */
export function runPass(turn: Turn, candidates: readonly Candidate[]): PassResult {
  const { game, actor } = turn;
  game.work.spend(2 * candidates.length);
  let fired = false;
  let failed: Candidate | undefined;
  let previous: Rule | undefined;
  for (const candidate of candidates.toSorted((a, b) => a.rule.index - b.rule.index)) {
    const { rule, bindings, copy, specificity = 0 } = candidate;
    if (turn.ending || turn.stopped) break;
    // A rule with several triggers can be found twice.
    if (rule === previous && !copy) continue;
    previous = rule;

    if (isSpent(game, actor, rule)) continue;
    turn.spendStep();
    turn.beginRule(copy ?? rule.at);
    if (!rule.condition || evaluate(turn, rule.condition, bindings)) {
      fired = true;
      fire(turn, rule, bindings);
    } else if (rule.refusal && specificity > (failed ? (failed.specificity ?? 0) : -1)) failed = candidate;
  }
  turn.stopped = false;
  const refusal = fired ? undefined : failed?.rule.refusal;
  return { fired, refusal: refusal && expand(turn, refusal, failed?.bindings) };
}

export function fire(turn: Turn, rule: Rule, bindings: Bindings): void {
  turn.fired.push(rule);
  if (rule.once) turn.game.set(keeperOf(turn.actor, rule), spentRecord(rule.index), 1);
  const isPrivate = rule.isPrivate || isPrivateThing(turn.game, turn.deed?.things[0]);
  turn.privately(isPrivate, () => execute(turn, rule.effect, bindings));
}
