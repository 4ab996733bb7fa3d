// Whether one player can win a world from its start, as `play` would begin it.
import type { Game } from '../engine/game.ts';
import { join, newGame } from '../engine/membership.ts';
import { roomOf, statusOf } from '../engine/players.ts';
import { OF_GAME } from '../engine/records.ts';
import { counted } from '../world/text.ts';
import { GAME, type Id, type World } from '../world/world.ts';
import { analyse } from './analysis.ts';
import { Budget, OutOfBudget, withinBudget } from './budget.ts';
import { type Decision, decide } from './decide.ts';
import { type Goal, goalOf } from './model/model.ts';
import { surveyOf } from './model/survey.ts';
import { ALONE, LONE_PLAYER } from './party.ts';
import { type Cite, UNCITED } from './relaxation/explain.ts';
import { type Move, make } from './search/moves.ts';
import { trim } from './search/trim.ts';

export interface SolveOptions {
  readonly budgetMs: number;
  /** The first seed to try, in a world with dice. */
  readonly seed?: number;
  readonly cite?: Cite;
  readonly onProgress?: (positions: number) => void;
}

export interface Solution {
  readonly verdict: 'winnable' | 'unwinnable' | 'no-goal' | 'unknown';
  /** 'ended' in a world where no rule wins, so that reaching an ending counts instead. */
  readonly goal?: Goal;
  /** Lines that win when typed. */
  readonly walkthrough?: readonly string[];
  /** The seed that the walkthrough needs, if it rolls dice. */
  readonly seed?: number;
  /** The rooms that the walkthrough passes through, from the start. */
  readonly route?: readonly Id[];
  /** Why it is unwinnable, or what was explored before giving up. */
  readonly reason?: string;
  readonly positions: number;
}

/** The positions that a seed gets to show its luck in. Each later seed gets this many more. */
const PATIENCE = 10_000;
const MOST_SEEDS = 200;

export interface Opening {
  readonly game: Game;
  readonly rolledDice: boolean;
  readonly route: readonly Id[];
}

export function openingOf(world: World, seed: number): Opening {
  const game = newGame(world, seed);
  const dice = game.get(GAME, OF_GAME.dice);
  const route = join(game, LONE_PLAYER, 'You').events.flatMap((event) =>
    event.type === 'arrived' ? [event.room] : [],
  );
  game.settle();
  return { game, rolledDice: game.get(GAME, OF_GAME.dice) !== dice, route };
}

export function solve(world: World, options: SolveOptions): Solution {
  const { budgetMs, seed: firstSeed = 1, cite = UNCITED, onProgress } = options;
  const budget = new Budget(budgetMs);
  const goal = goalOf(surveyOf(world));
  if (!goal) return { verdict: 'no-goal', positions: 0 };
  const analysis = withinBudget(() => analyse(world, budget));
  if (analysis instanceof OutOfBudget) {
    return {
      verdict: 'unknown',
      goal,
      positions: 0,
      reason: `The ${analysis.resource} ran out while reading the rules.`,
    };
  }

  let positions = 0;
  for (let tries = 1; ; tries++) {
    const seed = firstSeed + tries - 1;
    const opening = openingOf(world, seed);
    if (statusOf(opening.game, LONE_PLAYER) === goal) return { ...replay(opening, goal, [], seed), goal, positions };
    const effort = {
      budget,
      cite,
      patience: PATIENCE * tries,
      onProgress: (more: number) => onProgress?.(positions + more),
    };
    const decision = decide(analysis, opening.game, ALONE, effort);
    positions += decision.positions;
    if (decision.verdict === 'winnable') {
      const plan = trim(opening.game, goal, decision.plan, budget);
      return { ...replay(opening, goal, plan, seed), goal, positions };
    }
    const openedByChance = opening.rolledDice && analysis.mayOpenByChance;
    const isLuck = decision.verdict === 'unknown' ? decision.lacking === 'luck' : openedByChance;
    if (decision.verdict === 'unwinnable' && !isLuck)
      return { verdict: 'unwinnable', goal, positions, reason: decision.reason };
    if (!isLuck || tries === MOST_SEEDS || budget.leftMs < 0) {
      const reason = `${whatWasExplored(decision, positions, tries)} ${decision.reason ?? ''}`.trim();
      return { verdict: 'unknown', goal, positions, reason };
    }
  }
}

/** Types the plan into the game, which is the proof that it wins. */
function replay(
  { game, rolledDice, route }: Opening,
  goal: Goal,
  plan: readonly Move[],
  seed: number,
): Omit<Solution, 'positions'> {
  const dice = game.get(GAME, OF_GAME.dice);
  const rooms = route.length > 0 ? [...route] : [roomOf(game, LONE_PLAYER)];
  for (const move of plan) {
    for (const event of make(game, move)?.events ?? []) if (event.type === 'arrived') rooms.push(event.room);
  }
  if (statusOf(game, LONE_PLAYER) !== goal) {
    return { verdict: 'unknown', reason: 'A way to win was found, but it failed when it was played through.' };
  }
  const needsSeed = rolledDice || game.get(GAME, OF_GAME.dice) !== dice;
  return {
    verdict: 'winnable',
    walkthrough: plan.map(({ line }) => line),
    route: rooms,
    seed: needsSeed ? seed : undefined,
  };
}

function whatWasExplored(decision: Decision, positions: number, seeds: number): string {
  const explored = `No win was found in ${counted(positions, 'position')}${seeds > 1 ? `, over ${counted(seeds, 'seed')}` : ''}`;
  const lacking = decision.verdict === 'unknown' ? decision.lacking : 'luck';
  if (lacking === 'luck') return `${explored}, but other dice might give one.`;
  if (lacking === 'proof') return `${explored}, but the rules are too intricate to be sure that none was missed.`;
  return `${explored} before the ${lacking} ran out.`;
}
