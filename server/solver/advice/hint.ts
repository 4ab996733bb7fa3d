// Finds what a player should do next, from the live state of a game.
import { seedDice } from '../../engine/dice.ts';
import type { Game } from '../../engine/game.ts';
import { winnerOf } from '../../engine/players.ts';
import type { Id } from '../../world/world.ts';
import { type Analysis, analyse } from '../analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from '../budget.ts';
import { copyOf, type Decision, decide } from '../decide.ts';
import { type Goal, goalOf } from '../model/model.ts';
import { surveyOf } from '../model/survey.ts';
import { awakePlayers, type Party } from '../party.ts';
import type { Move } from '../search/moves.ts';
import { rehearse, trim } from '../search/trim.ts';
import { cluesFor } from './clues.ts';
import { Recall, standpointOf } from './recall.ts';

export interface HintQuestion {
  readonly asker: Id;
  readonly mayRespawn: boolean;
  /** The plan behind their last hint. Keeping to it while it still wins is what stops hints from going in circles. */
  readonly earlier: readonly Move[];
  /** Companions' plans in which the asker has a part. Without these, two players could each wait for the other. */
  readonly shared?: readonly (readonly Move[])[];
}

export type Hint =
  | {
      readonly type: 'clues';
      /** From the vaguest to the most exact. */
      readonly clues: readonly string[];
      /** The next command, if it is the asker's. */
      readonly suggestion?: string;
      readonly plan: readonly Move[];
    }
  | { readonly type: 'won' | 'no-goal' | 'hopeless' | 'unknown' };

/** More actors than this would multiply the positions past any budget. */
const MOST_ACTORS = 3;
const PATIENCE = 3000;
const MOST_RESEEDINGS = 20;

export function hintFor(state: Game, question: HintQuestion, budget: Budget): Hint {
  if (winnerOf(state)) return { type: 'won' };
  const goal = goalOf(surveyOf(state.world));
  if (!goal) return { type: 'no-goal' };
  const hint = withinBudget(() => search(copyOf(state), goal, question, budget));
  return hint instanceof OutOfBudget ? { type: 'unknown' } : hint;
}

function search(game: Game, goal: Goal, question: HintQuestion, budget: Budget): Hint {
  const { asker, earlier, shared = [] } = question;
  const awake = awakePlayers(game);
  const hintOf = (plan: readonly Move[]): Hint => ({ type: 'clues', plan, ...cluesFor(game, asker, plan) });
  const remainders = [earlier, ...shared].map((plan) =>
    plan.every(({ actor }) => awake.includes(actor)) ? remainderOf(game, goal, plan, budget) : undefined,
  );
  const remainder = remainders.find((plan) => plan?.[0]?.actor === asker) ?? remainders[0];
  if (remainder) return hintOf(remainder);

  const analysis = analyse(game.world, budget);
  const plan = sharedPlan(analysis, game, goal, question, budget);
  return typeof plan === 'string' ? { type: plan } : hintOf(plan);
}

type Finding = readonly Move[] | 'hopeless' | 'unknown';

const findings = new WeakMap<Analysis, Recall<{ readonly finding: Finding; readonly players: readonly Id[] }>>();

/** The plan that was made for somebody else in the same position, or else a new one. */
function sharedPlan(analysis: Analysis, game: Game, goal: Goal, question: HintQuestion, budget: Budget): Finding {
  const recall = findings.get(analysis) ?? new Recall();
  findings.set(analysis, recall);
  const { key, players } = standpointOf(analysis, game, question.asker);
  const known = recall.get(key + question.mayRespawn);
  if (typeof known?.finding === 'string') return known.finding;
  const recast = known?.finding.map((move) => ({ ...move, actor: players[known.players.indexOf(move.actor)] as Id }));
  // A line that names a player may not suit these ones.
  const adopted = recast && rehearse(game, goal, recast, budget);
  if (adopted) return adopted;
  const finding = newPlan(analysis, game, goal, question, budget);
  if (!budget.isAbandoned()) recall.keep(key + question.mayRespawn, { finding, players });
  return finding;
}

function newPlan(analysis: Analysis, game: Game, goal: Goal, question: HintQuestion, budget: Budget): Finding {
  const { asker, mayRespawn } = question;
  const awake = awakePlayers(game);
  // Advice that the asker can follow without anyone's help is worth more, so that is looked for first.
  const everyone = [asker, ...awake.filter((player) => player !== asker)];
  const parties = awake.length > 1 ? [[asker], everyone.slice(0, MOST_ACTORS)] : [everyone];
  for (const actors of parties) {
    const share = budget.part(actors === parties.at(-1) ? 1 : 1 / 2);
    const decision = decideWithAnyLuck(analysis, game, { actors, mayRespawn }, share);
    if (decision.verdict === 'winnable') return trim(game, goal, decision.plan, budget);
    if (decision.verdict === 'unwinnable' && actors.length === awake.length) return 'hopeless';
  }
  return 'unknown';
}

/** The shortest end of a plan that still wins. */
function remainderOf(game: Game, goal: Goal, plan: readonly Move[], budget: Budget): Move[] | undefined {
  for (let index = plan.length - 1; index >= 0; index--) {
    const { actor, room } = plan[index] as Move;
    const remainder = game.place(actor) === room && rehearse(game, goal, plan.slice(index), budget);
    if (remainder) return remainder;
  }
  return undefined;
}

/** If the game's own dice give no win, it is given others: the best that can be said then is what might work. */
function decideWithAnyLuck(analysis: Analysis, game: Game, party: Party, budget: Budget): Decision {
  for (let seed = 1; ; seed++) {
    const decision = decide(analysis, game, party, { budget, patience: PATIENCE * seed });
    if (decision.verdict !== 'unknown' || decision.lacking !== 'luck' || seed > MOST_RESEEDINGS) return decision;
    seedDice(game, seed);
  }
}
