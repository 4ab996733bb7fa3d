// Puts a plan's next errand into words, three times over: where to go, what to use, and what to type.

import { textFor } from '../../engine/conditions.ts';
import type { Game } from '../../engine/game.ts';
import { nameOf, the } from '../../engine/naming.ts';
import { isAsleep, roomOf } from '../../engine/players.ts';
import { firstWord, listOf } from '../../world/text.ts';
import { type Id, NOBODY } from '../../world/world.ts';
import { roomName } from '../relaxation/explain.ts';
import { isErrand, RESPAWN } from '../search/moves.ts';
import { aimsIn } from './aims.ts';
import type { Unlearnt } from './confiding.ts';
import { unlearntFor, wordingOfAsking, wordingOfTelling } from './confiding.ts';
import type { Memories } from './knowledge.ts';
import type { Guess, Plan, PlanStep, Wording } from './plan.ts';

const sentences = (...parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join(' ');

export function wordingOf(game: Game, asker: Id, plan: Plan, memories: Memories): Wording {
  const { steps, aim, guess } = plan;
  const [first] = steps;
  if (first?.actor === asker && first.line === RESPAWN)
    return { rungs: [`Your story has ended. Type: ${RESPAWN}`], suggestion: RESPAWN, subject: RESPAWN };
  const unlearnt = (step: PlanStep): Unlearnt[] => unlearntFor(game, step, step.actor, memories);
  const asking = first?.actor === asker ? wordingOfAsking(game, first, unlearnt(first)) : undefined;
  const telling = wordingOfTelling(game, asker, steps, memories);
  if (telling || asking) return (telling ?? asking) as Wording;
  // What a step is about may be the very secret.
  const discreet = steps.map((step) =>
    unlearntFor(game, step, asker, memories).length > 0
      ? { ...step, things: ['what a companion may know'], isSecret: true }
      : step,
  );
  if (guess || !first) return wordingOfGuess(game, asker, discreet, guess);
  return wordingOfPlan(game, asker, discreet, aim, plan.isParty === true);
}

function wordingOfPlan(
  game: Game,
  asker: Id,
  steps: readonly (PlanStep & { isSecret?: boolean })[],
  aim: number | undefined,
  isParty: boolean,
): Wording {
  const first = steps[0] as PlanStep & { isSecret?: boolean };
  const name = nameOf(game, first.actor);
  const suggestion = first.actor === asker ? first.line : undefined;
  // In a party, each has their own part to find out, and their own hints to do it with.
  const isTheirs = !suggestion && (isParty || first.isSecret);
  const exact = suggestion ? `Type: ${suggestion}` : `Ask ${name} to type: ${isTheirs ? 'hint' : first.line}`;
  const own = isParty ? steps.filter(({ actor }) => actor === first.actor) : steps;
  const errand = own.find((step) => isErrand(step) || step.nudge) ?? (own.at(-1) as PlanStep);
  const loan = steps.find((step) => step.loan?.to === asker)?.loan;
  const [gentlest, ...plainer] = hintsOf(game, asker, aim);
  const lead = sentences(goalOf(game, aim), gentlest, loan && `${nameOf(game, loan.from)} has what you need.`);
  const where = sentences(lead, whereToGo(game, asker, first, errand));
  const what = isTheirs ? 'Meanwhile, look about, and say what you find.' : whatToDo(game, asker, first, errand);
  const rungs = [where, sentences(where, ...plainer, what), exact];
  return { rungs, suggestion, subject: `${first.actor} ${first.room} ${errand.line}` };
}

/** The open goal, the author's hints, and then what might be tried. */
function wordingOfGuess(game: Game, asker: Id, steps: readonly PlanStep[], guess: Guess | undefined): Wording {
  const [aim] = aimsIn(game);
  const [first, errand] = [steps[0], steps.at(-1)];
  const thoughts = [goalOf(game, aim), ...hintsOf(game, asker, aim), ...(guess?.nudges ?? [])].filter(Boolean);
  if (!first || !errand) {
    const rungs = [...thoughts, 'No way on could be found. Read your journal again, or type unstuck.'];
    return { rungs, subject: `${aim} ${roomOf(game, asker)}` };
  }
  const where = `No sure way on was found, but not everything has been tried. ${whereToGo(game, asker, first, errand)}`;
  const rungs = [...thoughts, `${where} ${whatToDo(game, asker, first, errand)}`, `Try: ${first.line}`];
  return { rungs, suggestion: first.line, subject: `${first.room} ${errand.line}` };
}

function goalOf(game: Game, aim: number | undefined): string {
  const goal = textFor(game, NOBODY, game.world.goals[aim ?? -1]?.text ?? '');
  return goal && `Goal: ${goal}${/[.!?]$/.test(goal) ? '' : '.'}`;
}

const hintsOf = (game: Game, asker: Id, aim: number | undefined): string[] =>
  (game.world.goals[aim ?? -1]?.hints ?? []).map((hint) => textFor(game, asker, hint));

function whereToGo(game: Game, asker: Id, first: PlanStep, errand: PlanStep): string {
  const room = errand.to ?? errand.room;
  if (first.actor !== asker) return `The next move is ${nameOf(game, first.actor)}'s, in ${roomName(game, room)}.`;
  // Where somebody on their rounds can be met changes with every move, but who it is does not.
  const roamer = errand.actor === asker && errand !== first ? errand.errand?.roamer : undefined;
  if (roamer !== undefined) return `Look for ${the(game, roamer)}.`;
  if (room !== roomOf(game, asker)) return `Make your way to ${roomName(game, room)}.`;
  const isNow = errand === first && !errand.isIdle;
  return isNow ? 'There is something to do here.' : 'There is something to do here, when the time is right.';
}

function whatToDo(game: Game, asker: Id, first: PlanStep, errand: PlanStep): string {
  const { loan, nudge, things = [] } = errand;
  if (loan?.to === asker)
    return isAsleep(game, loan.from) ? `Take ${loan.item} while they sleep.` : `Ask for ${loan.item}.`;
  if (nudge) return nudge;
  if (things.length > 0) return `Think about ${listOf(things)}.`;
  if (isErrand(errand)) return `Try a command that starts with "${firstWord(errand.line)[0]}".`;
  if (first.isIdle) return 'Nothing more is needed but time.';
  return `Nothing more is needed. The way starts ${firstWord(first.line)[1]}.`;
}
