// The heuristic, as in the FF planner: the length of a relaxed plan to the win, and its commands as the helpful actions.

import type { Game } from '../../engine/game.ts';
import { give } from '../../engine/verbs/give.ts';
import { ME } from '../../world/rule-usage.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import type { CommandPattern, Effect, Operator } from '../model/operators.ts';
import type { Party } from '../party.ts';
import type { Gate } from '../relaxation/gates.ts';
import type { Relaxation } from '../relaxation/relaxation.ts';
import { testOf } from '../relaxation/state-tests.ts';
import { teamOf } from '../relaxation/team.ts';
import { indexPatterns, type PatternIndex } from './options.ts';

export interface Estimate {
  /** How many operators, other than walking and waiting, win the relaxed game. */
  readonly distance: number;
  /** How many steps of that plan are only assumed, as nothing known would do. */
  readonly guesses: number;
  readonly helpful: PatternIndex;
  /** The rooms that the relaxed plan passes through. */
  readonly rooms: ReadonlySet<Id>;
  /** Whether that plan waits for something that the clock will do. */
  readonly waits: boolean;
  /** The things that it has a player hold. */
  readonly needed: ReadonlySet<Id>;
  /** The party, with whoever has the first step of that plan first. */
  readonly doers: readonly Id[];
  /** The `give`s that it calls for, and the rooms in which it has somebody stand for a companion. */
  readonly handOvers: PatternIndex;
  readonly stations: readonly { readonly actor: Id; readonly room: Id }[];
}

/** Stands in until the first position has been estimated. */
export const NO_ESTIMATE: Estimate = {
  distance: Number.MAX_SAFE_INTEGER,
  guesses: 0,
  helpful: new Map(),
  rooms: new Set(),
  waits: false,
  needed: new Set(),
  doers: [],
  handOvers: new Map(),
  stations: [],
};

/** The work of telling players apart grows with the square of their number. */
const LARGEST_TEAM = 4;

/** A step that is only assumed costs more than a known one, or ruining the known way would look like progress. */
const COST_OF_A_GUESS = 3;
/** A position that can be won only if the party is taken as one is most likely lost. */
const COST_OF_NO_TEAM_PLAN = 50;

/** Gives nothing for a dead end, where not even the relaxed game can be won. */
export function estimateOf(analysis: Analysis, game: Game, party: Party, budget: Budget): Estimate | undefined {
  const { length } = party.actors;
  const isTeam = length > 1 && length <= LARGEST_TEAM;
  return (
    (isTeam ? estimateBy(teamOf(analysis.relaxation, length), analysis, game, party, budget) : undefined) ??
    estimateBy(analysis.relaxation, analysis, game, party, budget, isTeam ? COST_OF_NO_TEAM_PLAN : 0)
  );
}

function estimateBy(
  relaxation: Relaxation,
  analysis: Analysis,
  game: Game,
  party: Party,
  budget: Budget,
  penalty = 0,
): Estimate | undefined {
  const { hazards, timing } = analysis;
  const dangers = relaxation.team.flatMap((member) =>
    hazards.map(({ source, remedy }) => ({
      room: member.room(game.kind(source) === 'room' ? source : (game.place(source) ?? '')),
      remedy: member.precondition(remedy),
    })),
  );
  const reachable = relaxation.propagate(game, party, budget);
  if (!reachable.mayWin) return undefined;
  const route = reachable.relaxedPlanFor([relaxation.goal]);
  const remedies = dangers
    .filter(({ room, remedy }) => route.has(room) && reachable.isOpen(remedy))
    .map(({ remedy }) => remedy);
  const support = [...new Set([...route, ...reachable.relaxedPlanFor(remedies)])];
  const steps = support.filter(({ operator }) => operator && !operator.exit);
  const operators = [...new Set(steps.flatMap(({ operator }) => operator ?? []))];
  // The one way to set a rule off that the relaxed game has hit on may be one that the real game refuses.
  const otherWays = ({ operator, pattern }: Gate): readonly CommandPattern[] =>
    (operator?.rule && pattern === operator.pattern && analysis.plainPatterns.get(operator.rule)) || [];
  const patterns = new Set([...steps.flatMap(({ pattern }) => pattern ?? []), ...steps.flatMap(otherWays)]);
  const lasting = operators.filter(
    (operator) => !timing.background.has(operator) && !timing.undoneByTime.has(operator) && !isPassage(operator),
  );
  const favours = support.filter(({ favour }) => favour);
  const guesses = support.filter((gate) => relaxation.isGuess(gate));
  const actorOf = ({ doer = 0 }: Gate): Id => party.actors[doer] as Id;
  const inOrder = [...steps, ...favours].sort((a, b) => a.order - b.order);
  return {
    distance: lasting.length + favours.length + COST_OF_A_GUESS * guesses.length + penalty,
    guesses: guesses.length,
    needed: new Set(support.flatMap(({ precondition }) => (precondition?.type === 'held' ? precondition.thing : []))),
    doers: [...new Set([...inOrder.map(actorOf), ...party.actors])],
    handOvers: indexPatterns(
      favours.flatMap((gate) =>
        gate.favour && 'thing' in gate.favour
          ? { verb: give, x: gate.favour.thing, y: actorOf(gate), beside: gate.favour.thing }
          : [],
      ),
    ),
    stations: favours.flatMap((gate) =>
      gate.favour && 'station' in gate.favour ? { actor: actorOf(gate), room: gate.favour.station } : [],
    ),
    helpful: indexPatterns([...patterns].map(inOneWording)),
    rooms: new Set(support.flatMap(({ precondition }) => (precondition?.type === 'in' ? precondition.room : []))),
    waits: operators.some((operator) => isUnderWay(operator, game, party)),
  };
}

/** A rule that only takes a player somewhere is a kind of walking. To count it would make turning back look like a loss. */
function isPassage({ effects }: Operator): boolean {
  const isOfThePlayer = ({ write }: Effect): boolean =>
    write.type === 'block' || write.type === 'move' || (write.type === 'set' && write.entity === ME);
  return effects.some(({ write }) => write.type === 'move') && effects.every(isOfThePlayer);
}

/** Keeps one wording of a topic. The others are tried later, among the commands that are not helpful. */
function inOneWording(pattern: CommandPattern): CommandPattern {
  const { words } = pattern;
  return words?.areAlike ? { ...pattern, words: { ...words, tries: words.tries.slice(0, 1) } } : pattern;
}

function isUnderWay({ rule, automatic, access }: Operator, game: Game, party: Party): boolean {
  if (automatic === 'timer') return testOf(access)?.(game, party) ?? true;
  return rule !== undefined && (automatic === 'tick' || automatic === 'turn');
}
