// Finds what a player should do next, from the live state of a game.
import { seedDice } from '../../engine/dice.ts';
import type { Game } from '../../engine/game.ts';
import { hasBeenMet } from '../../engine/goals.ts';
import { winnerOf } from '../../engine/players.ts';
import type { Id } from '../../world/world.ts';
import { type Analysis, analyse } from '../analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from '../budget.ts';
import { copyOf, type Decision, decide } from '../decide.ts';
import { goalOf } from '../model/model.ts';
import { staticsOf } from '../model/statics.ts';
import { actingPlayers, type Party } from '../party.ts';
import { followItinerary } from '../search/itinerary.ts';
import { endingOf, type Move, makeMove } from '../search/moves.ts';
import { replayPlan, trim, walkerOf } from '../search/trim.ts';
import { aimingAt, aimsIn } from './aims.ts';
import { AnswerCache, canonicalStateOf } from './answer-cache.ts';
import { heedingClues, type Study } from './clues.ts';
import { type Plan, type PlanStep, recast, stepsOf } from './plan.ts';
import { type Wording, wordingOf } from './wording.ts';

export interface HintQuestion {
  readonly asker: Id;
  readonly mayRespawn: boolean;
  /** The plan behind their last hint. Keeping to it is what stops hints from changing their mind. */
  readonly earlier?: Plan;
  /** Companions' plans in which the asker has a part. Without these, two players could each wait for the other. */
  readonly shared?: readonly Plan[];
  /** What the party has looked at, and so need not be led to. */
  readonly studied?: readonly Study[];
}

export type Hint =
  | ({ readonly type: 'plan'; readonly plan: Plan } & Wording)
  | { readonly type: 'won' | 'no-goal' | 'too-few' | 'hopeless' | 'unknown' };

type Finding = Plan | 'hopeless' | 'unknown';

/** More actors than this would multiply the positions past any budget. */
const MOST_ACTORS = 3;
const PATIENCE = 3000;
const MOST_RESEEDINGS = 20;
const SHARE_FOR_CLUES = 0.6;
/** A goal may be open long before it can be met, or never be, and the win itself is still to be found. */
const MOST_AIMS_TRIED = 3;
const POSITIONS_FOR_AN_AIM = 1500;
const SHARE_FOR_AIMS = 0.6;

export function hintFor(state: Game, question: HintQuestion, budget: Budget): Hint {
  if (winnerOf(state)) return { type: 'won' };
  if (!goalOf(staticsOf(state.world))) return { type: 'no-goal' };
  if (actingPlayers(state).length < state.world.fewestPlayers) return { type: 'too-few' };
  const finding = withinBudget(() => new Planner(state, question, budget).find());
  if (finding instanceof OutOfBudget) return { type: 'unknown' };
  if (typeof finding === 'string') return { type: finding };
  return { type: 'plan', plan: finding, ...wordingOf(state, question.asker, finding) };
}

const findings = new WeakMap<Analysis, AnswerCache<{ readonly finding: Finding; readonly cast: readonly Id[] }>>();

class Planner {
  readonly #state: Game;
  readonly #clued: Game;
  readonly #question: HintQuestion;
  readonly #budget: Budget;
  /** The players who are awake, with the asker first. */
  readonly #awake: readonly Id[];

  constructor(state: Game, question: HintQuestion, budget: Budget) {
    this.#state = state;
    this.#clued = heedingClues(state, question.studied ?? []);
    this.#question = question;
    this.#budget = budget;
    this.#awake = [question.asker, ...actingPlayers(state).filter((player) => player !== question.asker)];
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

    const finding = this.#resumed() ?? adopted ?? this.#fresh();
    if (!adopted) cache.keep(key + mayRespawn, { finding, cast });
    return finding;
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
    const remainders = [earlier, ...shared].map((plan) => (isPlayable(plan) ? this.#remainderOf(plan) : undefined));
    const remainder = remainders.find((plan) => plan?.steps[0]?.actor === asker) ?? remainders[0];
    return remainder ?? (isPlayable(earlier) ? this.#rerouted(earlier) : undefined);
  }

  #isWorthKeeping({ steps, aim }: Plan): boolean {
    if (steps.some(({ actor }) => !this.#awake.includes(actor))) return false;
    if (aim === undefined) return true;
    // A goal may still be within reach in a game that can no longer be won, so the win is tested too.
    const { relaxation } = analyse(this.#clued.world, this.#budget);
    const party = { actors: this.#awake, mayRespawn: this.#question.mayRespawn };
    return (
      aimsIn(this.#state).includes(aim) &&
      relaxation.propagate(this.#clued, party, this.#budget).isOpen(relaxation.goal)
    );
  }

  /** The shortest end of a plan that still wins. */
  #remainderOf(plan: Plan): Plan | undefined {
    const [analysis, game] = this.#stageFor(plan);
    for (let index = plan.steps.length - 1; index >= 0; index--) {
      const { actor, room } = plan.steps[index] as PlanStep;
      const steps = game.place(actor) === room && replayPlan(analysis, game, plan.steps.slice(index), this.#budget);
      if (steps) return { ...plan, steps };
    }
    return undefined;
  }

  /** Plans the same errands again, for a player who has wandered off or lost time. */
  #rerouted(plan: Plan): Plan | undefined {
    const [analysis, game] = this.#stageFor(plan);
    const { asker } = this.#question;
    const errands = plan.steps.flatMap(({ errand }) => errand ?? []);
    const isOwn = walkerOf(plan.steps) === asker && errands.length > 0;
    const moves = isOwn ? followItinerary(analysis, game, asker, errands, this.#budget) : undefined;
    return moves && { ...plan, steps: stepsOf(analysis, game, moves) };
  }

  /** The way to one of the open goals, if the game can be won from where that leaves it. */
  #towardsAGoal(): Plan | undefined {
    const party = {
      actors: this.#awake.slice(0, this.#state.world.fewestPlayers),
      mayRespawn: this.#question.mayRespawn,
    };
    const budget = this.#budget.part(SHARE_FOR_AIMS);
    for (const aim of aimsIn(this.#state).slice(0, MOST_AIMS_TRIED)) {
      const [analysis, game] = this.#stageFor({ heedsClues: true, aim });
      const leg = decide(analysis, game, party, { budget, mostPositions: POSITIONS_FOR_AN_AIM });
      if (leg.verdict !== 'winnable') continue;
      const moves = trim(analysis, game, leg.plan, budget);
      const after = copyOf(this.#clued);
      const isWon = winsAsItIs(after, moves);
      const rest = (): Decision =>
        decide(analyse(after.world, this.#budget), after, party, { budget, patience: PATIENCE });
      // The game's own win may have come nearer than the goal.
      if (hasBeenMet(after, aim) && (isWon || rest().verdict === 'winnable'))
        return { steps: stepsOf(analysis, game, moves), heedsClues: true, aim };
      if (budget.leftMs < 0) break;
    }
    return undefined;
  }

  #fresh(): Finding {
    const leg = this.#towardsAGoal();
    if (leg) return leg;
    if (this.#clued.world !== this.#state.world) {
      const plan = this.#search(true, this.#budget.part(SHARE_FOR_CLUES));
      // Blocking an answer until its clue is read may open a way that the real game lacks, so the plan is replayed there.
      if (typeof plan === 'object' && winsAsItIs(copyOf(this.#state), plan.steps)) return plan;
    }
    return this.#search(false, this.#budget);
  }

  #search(heedsClues: boolean, budget: Budget): Finding {
    const [analysis, staged] = this.#stageFor({ heedsClues });
    const game = copyOf(staged);
    const { mayRespawn } = this.#question;
    const everyone = this.#awake;
    // Advice that needs less of others is worth more, so that is looked for first.
    const fewest = game.world.fewestPlayers;
    const sizes = [...new Set([fewest, Math.min(everyone.length, Math.max(fewest, MOST_ACTORS))])];
    for (const size of sizes) {
      const share = budget.part(size === sizes.at(-1) ? 1 : 1 / 2);
      const decision = decideWithAnyLuck(analysis, game, { actors: everyone.slice(0, size), mayRespawn }, share);
      if (decision.verdict === 'winnable')
        return { steps: stepsOf(analysis, game, trim(analysis, game, decision.plan, this.#budget)), heedsClues };
      if (decision.verdict === 'unwinnable' && size === everyone.length) return 'hopeless';
    }
    return 'unknown';
  }

  #stageFor({ heedsClues, aim }: Omit<Plan, 'steps'>): [Analysis, Game] {
    const whole = heedsClues || this.#clued.world === this.#state.world ? this.#clued : copyOf(this.#state);
    return aim === undefined ? [analyse(whole.world, this.#budget), whole] : aimingAt(whole, aim, this.#budget);
  }
}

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
