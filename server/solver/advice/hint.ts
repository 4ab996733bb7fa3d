// Finds what a player should do next, from the live state of a game.

import { seedDice } from '../../engine/dice.ts';
import type { Game } from '../../engine/game.ts';
import { hasBeenMet } from '../../engine/goals.ts';
import { hasPartyFallen, roleOf, winnerOf } from '../../engine/players.ts';
import { rolesOpenTo } from '../../engine/roles.ts';
import type { Id } from '../../world/world.ts';
import { type Analysis, analyse } from '../analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from '../budget.ts';
import { copyOf, type Decision, decide, trimmedPlan } from '../decide.ts';
import { goalOf } from '../model/model.ts';
import { staticsOf } from '../model/statics.ts';
import { actingPlayers, isUnplayed, lacksARole, type Party } from '../party.ts';
import { endingOf, type Move, makeMove } from '../search/moves.ts';
import { replayPlan } from '../search/trim.ts';
import { aimingAt, aimsIn } from './aims.ts';
import { AnswerCache, canonicalStateOf } from './answer-cache.ts';
import { heedingClues } from './clues.ts';
import type { GuessQuestion } from './guess.ts';
import { guessFor, guessFrom, restOfGuess } from './guess.ts';
import type { Wording } from './plan.ts';
import { type Plan, recast, stepsOf } from './plan.ts';
import { askerFirst, remainderOf, rerouted } from './resuming.ts';
import { wordingOf } from './wording.ts';

export interface HintQuestion extends GuessQuestion {
  readonly mayRespawn: boolean;
  /** The plan behind their last hint. Keeping to it is what stops hints from changing their mind. */
  readonly earlier?: Plan;
  /** Companions' plans in which the asker has a part. Without these, two players could each wait for the other. */
  readonly shared?: readonly Plan[];
}

export type Hint =
  | ({ readonly type: 'plan'; readonly plan: Plan } & Wording)
  | { readonly type: 'role'; readonly role: string }
  | { readonly type: 'won' | 'over' | 'lacks-a-role' | 'no-goal' | 'too-few' | 'hopeless' };

type Finding = Plan | 'hopeless' | 'unknown';

/** More actors than this would multiply the positions past any budget. */
const MOST_ACTORS = 4;
/** How long to look for a plan, once the world's rules have been read, and then for something to try. */
const THINKING_MS = 1400;
const GUESSING_MS = 200;
const PATIENCE = 3000;
const MOST_RESEEDINGS = 20;
const SHARE_FOR_CLUES = 0.6;
/** A goal may be open long before it can be met, or never be, and the win itself is still to be found. */
const MOST_AIMS_TRIED = 3;
const POSITIONS_FOR_AN_AIM = 1500;
/** To find the whole win after each goal would take most of a hint's time. */
const ENOUGH_HEADWAY = 5;
const SHARE_FOR_AIMS = 0.7;
const SHARE_FOR_TRIMMING = 0.6;

export function hintFor(state: Game, question: HintQuestion, budget: Budget, thinkingMs = THINKING_MS): Hint {
  if (winnerOf(state)) return { type: 'won' };
  if (hasPartyFallen(state)) return { type: 'over' };
  if (!goalOf(staticsOf(state.world))) return { type: 'no-goal' };
  if (actingPlayers(state).length < state.world.fewestPlayers) return { type: 'too-few' };
  const { asker, mayRespawn, studied = [] } = question;
  const open = rolesOpenTo(state, asker).find((role) => isUnplayed(state, role));
  if (open) return { type: 'role', role: open.id };
  const clued = heedingClues(state, studied);
  const reading = withinBudget(() => analyse(clued.world, budget));
  const analysis = reading instanceof OutOfBudget ? undefined : reading;
  const finding = analysis && withinBudget(() => new Planner(state, clued, question, budget, thinkingMs).find());
  const isFound = typeof finding === 'object' && !(finding instanceof OutOfBudget);
  if (!isFound && lacksARole(state)) return { type: 'lacks-a-role' };
  if (finding === 'hopeless') return { type: finding };
  const party = { actors: castFor(state, asker)[0] ?? [], mayRespawn };
  const plan = isFound ? finding : guessFor(analysis, clued, party, question, budget.forWork(GUESSING_MS));
  return { type: 'plan', plan, ...wordingOf(state, asker, plan, question) };
}

/** The parties to plan for, each with the asker first. Advice that needs less of others is worth more, so comes first. */
function castFor(game: Game, asker: Id): Id[][] {
  const everyone = [asker, ...actingPlayers(game).filter((player) => player !== asker)];
  const roles = everyone.map((player) => roleOf(game, player));
  const oneOfEach = everyone.filter(
    (_, index) => index === 0 || (roles[index] && roles.indexOf(roles[index]) === index),
  );
  const awake = [...new Set([...oneOfEach, ...everyone])];
  const fewest = Math.max(game.world.fewestPlayers, oneOfEach.length);
  const sizes = [fewest, Math.min(awake.length, Math.max(fewest, MOST_ACTORS))];
  return [...new Set(sizes)].map((size) => awake.slice(0, size));
}

const findings = new WeakMap<Analysis, AnswerCache<{ readonly finding: Finding; readonly cast: readonly Id[] }>>();

class Planner {
  readonly #state: Game;
  readonly #clued: Game;
  readonly #question: HintQuestion;
  readonly #budget: Budget;
  /** The part of the budget that is for searching. */
  readonly #thinking: Budget;
  readonly #awake: readonly Id[];
  readonly #casts: readonly (readonly Id[])[];

  constructor(state: Game, clued: Game, question: HintQuestion, budget: Budget, thinkingMs: number) {
    this.#state = state;
    this.#clued = clued;
    this.#question = question;
    this.#budget = budget;
    this.#thinking = budget.forWork(thinkingMs);
    this.#awake = actingPlayers(state);
    this.#casts = castFor(state, question.asker);
  }

  /** The asker's own plan if it can be kept to, or else one that was made for the same position, or else a new one. */
  find(): Finding {
    const { asker, mayRespawn, earlier, shared = [] } = this.#question;
    const analysis = analyse(this.#clued.world, this.#budget);
    const cache = findings.get(analysis) ?? new AnswerCache();
    findings.set(analysis, cache);
    const { key, cast } = canonicalStateOf(analysis, this.#clued, asker);
    const known = cache.get(key + mayRespawn);
    const adopted =
      known && this.#adopted(known.finding, new Map(known.cast.map((id, index) => [id, cast[index] as Id])));
    if (typeof adopted === 'object' && shared.length === 0 && (!earlier || endsWith(earlier, adopted))) return adopted;

    const finding = this.#inTurn(this.#resumed() ?? adopted ?? this.#fresh());
    if (!adopted) cache.keep(key + mayRespawn, { finding, cast });
    return finding;
  }

  #inTurn(finding: Finding): Finding {
    if (typeof finding === 'string' || this.#casts[0]?.length === 1) return finding;
    return askerFirst(...this.#stageFor(finding), { ...finding, isParty: true }, this.#question.asker, this.#budget);
  }

  #adopted(finding: Finding, parts: ReadonlyMap<Id, Id>): Finding | undefined {
    if (typeof finding === 'string') return finding;
    const plan = { ...finding, steps: recast(finding.steps, parts) };
    // A line that names a player may not suit these ones.
    const isAlone = plan.steps.every(({ actor, loan }) => actor === this.#question.asker && !loan);
    return isAlone || replayPlan(...this.#stageFor(plan), plan.steps, this.#budget) ? plan : undefined;
  }

  #resumed(): Plan | undefined {
    const { asker, earlier, shared = [] } = this.#question;
    const isPlayable = (plan: Plan | undefined): plan is Plan => plan !== undefined && this.#isWorthKeeping(plan);
    const guessed = restOfGuess(this.#state, asker, earlier);
    if (guessed) return guessed;
    const remainders = [earlier, ...shared].map((plan) =>
      isPlayable(plan) ? remainderOf(...this.#stageFor(plan), plan, this.#budget) : undefined,
    );
    // A party whose members each kept to their own plan could undo each other's work for ever.
    const [shortest] = remainders.filter((plan) => plan?.isParty).sort((a, b) => lengthOf(a) - lengthOf(b));
    const fitting = remainders.filter((plan) => !shortest || lengthOf(plan) === lengthOf(shortest));
    const remainder = fitting.find((plan) => plan?.steps[0]?.actor === asker) ?? fitting[0];
    if (remainder || !isPlayable(earlier)) return remainder;
    return rerouted(...this.#stageFor(earlier), earlier, asker, this.#thinking);
  }

  #isWorthKeeping({ steps, aim, guess }: Plan): boolean {
    if (guess || steps.some(({ actor }) => !this.#awake.includes(actor))) return false;
    if (aim === undefined) return true;
    // A goal may still be within reach in a game that can no longer be won, so the win is tested too.
    const { relaxation } = analyse(this.#clued.world, this.#budget);
    const party = { actors: this.#awake, mayRespawn: this.#question.mayRespawn };
    return aimsIn(this.#state).includes(aim) && relaxation.propagate(this.#clued, party, this.#budget).mayWin;
  }

  /** The way to one of the open goals. It is sure if play from where it ends has won, or has come well on. */
  #towardsAGoal(): { plan: Plan; isSure: boolean } | undefined {
    const party = { actors: this.#casts[0] ?? [], mayRespawn: this.#question.mayRespawn };
    const budget = this.#thinking.part(SHARE_FOR_AIMS);
    let unsure: Plan | undefined;
    for (const aim of aimsIn(this.#state).slice(0, MOST_AIMS_TRIED)) {
      if (budget.leftMs < 0) break;
      const [analysis, game] = this.#stageFor({ heedsClues: true, aim });
      const leg = decide(analysis, game, party, { budget, mostPositions: POSITIONS_FOR_AN_AIM });
      if (leg.verdict !== 'winnable') continue;
      const moves = trimmedPlan(analysis, game, leg, this.#thinking.part(SHARE_FOR_TRIMMING));
      const after = copyOf(this.#clued);
      const isWon = winsAsItIs(after, moves);
      // The game's own win may have come nearer than the goal.
      if (!hasBeenMet(after, aim)) continue;
      const effort = { budget, patience: PATIENCE, enoughHeadway: ENOUGH_HEADWAY };
      const rest = isWon ? undefined : decide(analyse(after.world, this.#budget), after, party, effort);
      if (rest?.verdict === 'unwinnable') continue;
      const plan = { steps: stepsOf(analysis, game, moves), heedsClues: true, aim };
      if (rest?.verdict !== 'unknown' || rest.headway >= ENOUGH_HEADWAY) return { plan, isSure: true };
      unsure ??= plan;
    }
    return unsure && { plan: unsure, isSure: false };
  }

  #fresh(): Finding {
    const leg = this.#towardsAGoal();
    if (leg?.isSure) return leg.plan;
    const hasClues = this.#clued.world !== this.#state.world;
    if (hasClues) {
      const plan = this.#search(true, this.#thinking.part(leg ? 1 : SHARE_FOR_CLUES));
      // Blocking an answer until its clue is read may open a way that the real game lacks, so the plan is replayed there.
      if (typeof plan === 'object' && winsAsItIs(copyOf(this.#state), plan.steps)) return plan;
    }
    const finding = hasClues && leg ? 'unknown' : this.#search(false, this.#thinking);
    return finding === 'unknown' ? (leg?.plan ?? finding) : finding;
  }

  #search(heedsClues: boolean, budget: Budget): Finding {
    const [analysis, staged] = this.#stageFor({ heedsClues });
    const game = copyOf(staged);
    const { mayRespawn } = this.#question;
    let guess: Plan | undefined;
    for (const actors of this.#casts) {
      const share = budget.part(actors === this.#casts.at(-1) ? 1 : 2 / 3);
      const decision = decideWithAnyLuck(analysis, game, { actors, mayRespawn }, share);
      if (decision.verdict === 'winnable')
        return { steps: stepsOf(analysis, game, trimmedPlan(analysis, game, decision, this.#thinking)), heedsClues };
      if (decision.verdict === 'unwinnable' && actors.length === this.#awake.length) return 'hopeless';
      if (decision.verdict === 'unknown' && decision.attempt)
        guess = guessFrom(analysis, game, decision.attempt(this.#budget.forWork(GUESSING_MS)));
    }
    return guess ?? 'unknown';
  }

  #stageFor({ heedsClues, aim }: Omit<Plan, 'steps'>): [Analysis, Game] {
    const whole = heedsClues || this.#clued.world === this.#state.world ? this.#clued : copyOf(this.#state);
    return aim === undefined ? [analyse(whole.world, this.#budget), whole] : aimingAt(whole, aim, this.#budget);
  }
}

const lengthOf = (plan: Plan | undefined): number => plan?.steps.length ?? 0;

function endsWith(whole: Plan, { steps }: Plan): boolean {
  const offset = whole.steps.length - steps.length;
  return steps.every(({ line }, index) => whole.steps[offset + index]?.line === line);
}

/** Plays the moves, without taking them back, and says whether they win. */
function winsAsItIs(game: Game, moves: readonly Move[]): boolean {
  const goal = goalOf(staticsOf(game.world));
  return moves.some((move) => endingOf(makeMove(game, move)) === goal);
}

/** Tries other dice if the game's own give no win, as the best that can be said then is what might work. */
function decideWithAnyLuck(analysis: Analysis, game: Game, party: Party, budget: Budget): Decision {
  for (let seed = 1; ; seed++) {
    const decision = decide(analysis, game, party, { budget, patience: PATIENCE * seed });
    if (decision.verdict !== 'unknown' || decision.lacking !== 'luck' || seed > MOST_RESEEDINGS) return decision;
    seedDice(game, seed);
  }
}
