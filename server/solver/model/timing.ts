// What time means in a world: whether it can matter, how to let it pass, and what keeps changing whatever is typed.
// An author may also have made a clock out of rules that every move sets off.

import { OF_PLAYER, OF_THING } from '../../engine/records.ts';
import { wait } from '../../engine/verbs/wait.ts';
import { ME } from '../../world/rule-usage.ts';
import { GAME, type Id, type Rule } from '../../world/world.ts';
import {
  changesSomething,
  type Effect,
  type Operator,
  PLACE,
  TIMER_RECORDS,
  type Variable,
  type Write,
} from './operators.ts';
import type { Relevance } from './relevance.ts';
import { mentions } from './terms.ts';
import { VariableIndex, variableOf } from './variables.ts';

export interface Timing {
  /**
   * Whether a command can change something that matters merely by taking time. Proofs rest on this and
   * `watchesCommands`.
   */
  readonly isTimed: boolean;
  /** Whether rules can tell apart commands that would otherwise do nothing. */
  readonly watchesCommands: boolean;
  /** The lines that only let time pass, the plainest first. */
  readonly idleLines: readonly string[];
  /** Operators that keep happening without being sought. This field and those below only guide the search. */
  readonly background: ReadonlySet<Operator>;
  /** The things that background operators move from room to room. */
  readonly roamers: ReadonlySet<Id>;
  /** Properties that background operators step up or down, or keep setting to and fro. */
  readonly ticking: VariableIndex<true>;
  /** The ticking properties that say nothing about progress. */
  readonly noise: VariableIndex<true>;
  /** The ticking properties that a thing uses up, as a lamp does its oil. */
  readonly fuels: VariableIndex<true>;
  /** Operators whose work time undoes, such as lighting a lamp that burns down. Doing one early is no progress. */
  readonly undoneByTime: ReadonlySet<Operator>;
}

/** A line that takes time and sets off no rule of its own, as no rule can be about a player. */
const NEUTRAL_LINE = 'examine me';

export function timingOf(relevance: Relevance): Timing {
  const operators = [...relevance.operators.keys()];
  const active = operators.filter((operator) => changesSomething(relevance.operators.get(operator) ?? []));
  const isTimed = active.some(({ automatic }) => automatic && automatic !== 'walk');
  const watchesCommands = operators.some(
    ({ rule, automatic }) =>
      rule && (mentions(rule, 'VERB') || (automatic === 'turn' && mentions(rule, 'X', 'Y', 'WORDS'))),
  );
  const recurring = new Set<Rule | Operator>(active.filter(recurs).map((operator) => operator.rule ?? operator));
  const background = new Set(active.filter((operator) => recurring.has(operator.rule ?? operator)));
  const waits = active.filter(
    ({ pattern, automatic }) => !automatic && (pattern.verb === wait || pattern.phrase?.words === wait.name),
  );
  const idleLines = isTimed && waits.length > 0 ? [NEUTRAL_LINE, wait.name] : [wait.name];
  const mayIdle = isTimed || waits.some((operator) => background.has(operator));
  return {
    isTimed,
    watchesCommands,
    idleLines: mayIdle ? idleLines : [],
    background,
    undoneByTime: undoneByTimeOf(relevance, background),
    ...movements(relevance, background),
  };
}

function recurs({ rule, automatic }: Operator): boolean {
  if (!automatic || automatic === 'timer' || rule?.once) return false;
  return automatic !== 'walk' || rule?.at === undefined;
}

function undoneByTimeOf(relevance: Relevance, background: ReadonlySet<Operator>): Set<Operator> {
  const isByTime = (operator: Operator): boolean => background.has(operator) || operator.automatic === 'timer';
  const undone = new VariableIndex<true>();
  for (const [operator, effects] of relevance.operators) {
    for (const { write } of isByTime(operator) ? effects : [])
      if (write.type === 'set' && (write.value === 0 || (write.step ?? 0) < 0)) undone.add(write, true);
  }
  const isUndone = ({ write }: Effect): boolean => write.type === 'set' && write.value !== 0 && undone.covers(write);
  const isIncidental = ({ write }: Effect): boolean =>
    write.type === 'block' || (write.type === 'set' && write.property.startsWith(TIMER_RECORDS));
  const undoneByTime = [...relevance.operators].filter(
    ([operator, effects]) =>
      !isByTime(operator) &&
      effects.some(isUndone) &&
      effects.every((effect) => isUndone(effect) || isIncidental(effect)),
  );
  return new Set(undoneByTime.map(([operator]) => operator));
}

function movements(
  relevance: Relevance,
  background: ReadonlySet<Operator>,
): Pick<Timing, 'roamers' | 'ticking' | 'noise' | 'fuels'> {
  const writes = new VariableIndex<{ write: Write; isSought: boolean }>();
  const written: Variable[] = [];
  for (const [operator, effects] of background.size > 0 ? relevance.operators : []) {
    for (const { write } of effects) {
      const variable = variableOf(write);
      if (variable) writes.add(variable, { write, isSought: !background.has(operator) });
      if (variable && background.has(operator)) written.push(variable);
    }
  }
  const roamers = new Set<Id>();
  const ticking = new VariableIndex<true>();
  const noise = new VariableIndex<true>();
  const fuels = new VariableIndex<true>();
  for (const property of [OF_PLAYER.behind, OF_THING.leg])
    for (const index of [ticking, noise]) index.add({ entity: undefined, property }, true);
  for (const variable of written) {
    if (variable.property === PLACE && variable.entity !== undefined) roamers.add(variable.entity);
    if (variable.property === PLACE || ticking.covers(variable)) continue;
    const all = writes.find(variable);
    const unsought = all.flatMap(({ write, isSought }) => (write.type === 'set' && !isSought ? write : []));
    const kinds = new Set(unsought.map(({ value, step }) => (step ? `by ${Math.sign(step)}` : value)));
    const isToAndFro = kinds.size > 1 || kinds.has(undefined);
    if (isToAndFro || unsought.some(({ step }) => step)) ticking.add(variable, true);
    const isFuel = variable.entity !== GAME && variable.entity !== ME && unsought.some(({ step = 0 }) => step < 0);
    if (isFuel) fuels.add(variable, true);
    else if (isToAndFro && unsought.length === all.length) noise.add(variable, true);
  }
  return { roamers, ticking, noise, fuels };
}
