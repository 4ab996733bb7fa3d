// Whether a world can be won from its start, by as few players as it asks for.

import type { Event } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { join, newGame } from '../engine/membership.ts';
import type { Outcome } from '../engine/perform.ts';
import { finishOf, roomOf, statusOf } from '../engine/players.ts';
import { OF_GAME } from '../engine/records.ts';
import { counted } from '../world/text.ts';
import { GAME, type Id, playerId, playerNumber, type World } from '../world/world.ts';
import type { Analysis } from './analysis.ts';
import { aimedAtEnding, analyse } from './analysis.ts';
import { isLostWhateverTheOpening } from './any-opening.ts';
import { Budget, OutOfBudget, withinBudget } from './budget.ts';
import { type Decision, decide, trimmedPlan } from './decide.ts';
import { goalOf, type WinningEnding } from './model/model.ts';
import { staticsOf } from './model/statics.ts';
import { LONE_PLAYER, type Party } from './party.ts';
import { type Cite, UNCITED } from './relaxation/explain.ts';
import { type Move, makeMove } from './search/moves.ts';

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
  readonly goal?: WinningEnding;
  /** Lines that win when typed. */
  readonly walkthrough?: readonly string[];
  /** Where a world asks for several players, how many, and their lines in place of `walkthrough`. They count from 1. */
  readonly players?: number;
  readonly partyWalkthrough?: readonly { readonly player: number; readonly line: string }[];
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
  readonly party: Party;
  readonly rolledDice: boolean;
  readonly route: readonly Id[];
}

export function openingOf(world: World, seed: number): Opening {
  const game = newGame(world, seed);
  const dice = game.get(GAME, OF_GAME.dice);
  const actors = Array.from({ length: world.fewestPlayers }, (_, index) => playerId(index + 1));
  const [first] = actors.map((actor, index) => join(game, actor, actors.length > 1 ? `Player${index + 1}` : 'You'));
  game.settle();
  const party = { actors, mayRespawn: false };
  return { game, party, rolledDice: game.get(GAME, OF_GAME.dice) !== dice, route: roomsEntered(first) };
}

const hasWon = ({ game, party }: Opening, { goal, finish }: Analysis): boolean =>
  finish === undefined ? party.actors.some((actor) => statusOf(game, actor) === goal) : finishOf(game)?.id === finish;

function roomsEntered(outcome: Outcome | undefined): Id[] {
  const isActors = (event: Event): boolean => (event.subject ?? outcome?.actor) === LONE_PLAYER;
  return (outcome?.events ?? []).flatMap((event) => (event.type === 'arrived' && isActors(event) ? event.room : []));
}

export function solve(world: World, options: SolveOptions): Solution {
  const solution = search(world, options);
  return world.fewestPlayers > 1 ? { ...solution, players: world.fewestPlayers } : solution;
}

export interface EndingVerdict {
  readonly id: string;
  readonly verdict: Solution['verdict'];
  readonly reason?: string;
}

/** Whether each named ending can be reached. One that takes little of the time leaves more for those after it. */
export function solveEndings(world: World, options: SolveOptions): EndingVerdict[] {
  const budget = new Budget(options.budgetMs);
  return [...world.endings.keys()].map((id, index) => {
    const budgetMs = budget.leftMs / (world.endings.size - index);
    const { verdict, reason } = search(world, { ...options, budgetMs }, id);
    return { id, verdict, reason };
  });
}

/** With `finish`, the search is for that ending, and its walkthrough is left untrimmed. */
function search(world: World, options: SolveOptions, finish?: string): Solution {
  const { budgetMs, seed: firstSeed = 1, cite = UNCITED, onProgress } = options;
  const budget = new Budget(budgetMs);
  const goal = finish === undefined ? goalOf(staticsOf(world)) : 'won';
  if (!goal) return { verdict: 'no-goal', positions: 0 };
  const analysis = withinBudget(() => {
    const whole = analyse(world, budget);
    return finish === undefined ? whole : aimedAtEnding(whole, finish, budget);
  });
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
    if (hasWon(opening, analysis)) return { ...replay(opening, analysis, [], seed), goal, positions };
    const effort = {
      budget,
      cite,
      patience: PATIENCE * tries,
      onProgress: (more: number) => onProgress?.(positions + more),
    };
    const decision = decide(analysis, opening.game, opening.party, effort);
    positions += decision.positions;
    if (decision.verdict === 'winnable') {
      const plan = finish === undefined ? trimmedPlan(analysis, opening.game, decision, budget) : decision.plan;
      return { ...replay(opening, analysis, plan, seed), goal, positions };
    }
    const openedByChance = opening.rolledDice && analysis.mayOpenByChance;
    const isAlwaysLost = (): boolean =>
      tries === 1 &&
      withinBudget(() => isLostWhateverTheOpening(analysis, (bare) => openingOf(bare, seed), budget)) === true;
    const isLuck = decision.verdict === 'unknown' ? decision.lacking === 'luck' : openedByChance && !isAlwaysLost();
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
  opening: Opening,
  analysis: Analysis,
  plan: readonly Move[],
  seed: number,
): Omit<Solution, 'positions'> {
  const { game, party, rolledDice, route } = opening;
  const dice = game.get(GAME, OF_GAME.dice);
  const rooms = route.length > 0 ? [...route] : [roomOf(game, LONE_PLAYER)];
  for (const move of plan) rooms.push(...roomsEntered(makeMove(game, move)));
  if (!hasWon(opening, analysis)) {
    return { verdict: 'unknown', reason: 'A way to win was found, but it failed when it was played through.' };
  }
  const needsSeed = rolledDice || game.get(GAME, OF_GAME.dice) !== dice;
  return {
    verdict: 'winnable',
    ...(party.actors.length > 1
      ? { partyWalkthrough: plan.map(({ actor, line }) => ({ player: playerNumber(actor), line })) }
      : { walkthrough: plan.map(({ line }) => line) }),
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
