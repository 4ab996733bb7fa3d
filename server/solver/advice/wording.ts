// Puts a plan's next errand into words, three times over: where to go, what to use, and what to type.
import { textFor } from '../../engine/conditions.ts';
import type { Game } from '../../engine/game.ts';
import { nameOf, the } from '../../engine/naming.ts';
import { isAsleep, roomOf } from '../../engine/players.ts';
import { firstWord, listOf } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { NOBODY } from '../../world/world.ts';
import { roomName } from '../relaxation/explain.ts';
import { isErrand, RESPAWN } from '../search/moves.ts';
import { aimsIn } from './aims.ts';
import type { Guess, Plan, PlanStep } from './plan.ts';

export interface Wording {
  /** From the vaguest to the most exact. */
  readonly rungs: readonly string[];
  /** The next command, if it is the asker's. */
  readonly suggestion?: string;
  /** Stays the same for as long as the asker is in one room and is being led to one errand. */
  readonly subject: string;
}

export function wordingOf(game: Game, asker: Id, { steps, aim, guess }: Plan): Wording {
  if (guess && steps[0]?.line !== RESPAWN) return wordingOfGuess(game, asker, steps, guess);
  const first = steps[0] as PlanStep;
  const suggestion = first.actor === asker ? first.line : undefined;
  const exact = suggestion ? `Type: ${suggestion}` : `Ask ${nameOf(game, first.actor)} to type: ${first.line}`;
  if (suggestion === RESPAWN) return { rungs: [`Your story has ended. ${exact}`], suggestion, subject: RESPAWN };

  const errand = steps.find((step) => isErrand(step) || step.nudge) ?? (steps.at(-1) as PlanStep);
  const loan = steps.find((step) => step.loan?.to === asker)?.loan;
  const lead = `${goalOf(game, aim)}${loan ? `${nameOf(game, loan.from)} has what you need. ` : ''}`;
  const where = lead + whereToGo(game, asker, first, errand);
  const rungs = [where, `${where} ${whatToDo(game, asker, first, errand)}`, exact];
  return { rungs, suggestion, subject: `${first.actor} ${first.room} ${errand.line}` };
}

/** The open goal, the author's hints, and then what might be tried. */
function wordingOfGuess(game: Game, asker: Id, steps: readonly PlanStep[], { nudges }: Guess): Wording {
  const [aim] = aimsIn(game);
  const [first, errand] = [steps[0], steps.at(-1)];
  const thoughts = [goalOf(game, aim).trim(), ...nudges].filter(Boolean);
  if (!first || !errand) {
    const rungs = [...thoughts, 'No way on could be found. Read your journal again, or type unstuck.'];
    return { rungs, subject: `${aim} ${roomOf(game, asker)}` };
  }
  const where = `No sure way on was found, but not everything has been tried. ${whereToGo(game, asker, first, errand)}`;
  const rungs = [...thoughts, `${where} ${whatToDo(game, asker, first, errand)}`, `Try: ${first.line}`];
  return { rungs, suggestion: first.line, subject: `${first.room} ${errand.line}` };
}

function goalOf(game: Game, aim: number | undefined): string {
  const goal = aim === undefined ? undefined : textFor(game, NOBODY, game.world.goals[aim]?.text ?? '');
  return goal === undefined ? '' : `Goal: ${goal}${/[.!?]$/.test(goal) ? '' : '.'} `;
}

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
