// A plan as hints keep it: each move with what it is for, so that wording a hint takes no more play.

import { textFor } from '../../engine/conditions.ts';
import type { Game } from '../../engine/game.ts';
import { the } from '../../engine/naming.ts';
import { perceive } from '../../engine/perception.ts';
import { menuOf } from '../../engine/topics.ts';
import { choice, order } from '../../engine/verbs/talk.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { type Errand, errandsOf } from '../search/itinerary.ts';
import { isErrand, type Move, makeMove, parseMove } from '../search/moves.ts';

export interface PlanStep extends Move {
  /** Absent from a mere walk or wait. */
  readonly errand?: Errand;
  /** What it is about, by name. */
  readonly things?: readonly string[];
  /** The author's `hint`, on a rule that it sets off. */
  readonly nudge?: string;
  /** The indexes of the rules that it sets off, unless it only opens a conversation. */
  readonly rules?: readonly number[];
  /** What passes from one player to another. */
  readonly loan?: { readonly from: Id; readonly to: Id; readonly item: string };
}

export interface Plan {
  readonly steps: readonly PlanStep[];
  /** False if it was made without regard to clues, as they could not be got at. */
  readonly heedsClues: boolean;
  /** The index of the goal that it meets, if it does not go all the way to the win. */
  readonly aim?: number;
  /** Whether it is the one plan of a party that a world asks for, which each of them takes up from the others. */
  readonly isParty?: boolean;
  /** Set where no way to a goal was found, so that the steps, if any, are only something to try. */
  readonly guess?: Guess;
}

export interface Guess {
  /** The author's hints on the rules that seem to come next. */
  readonly nudges: readonly string[];
}

/** A plan's next step, in words. */
export interface Wording {
  /** From the vaguest to the most exact. */
  readonly rungs: readonly string[];
  /** The next command, if it is the asker's. */
  readonly suggestion?: string;
  /** Stays the same for as long as the asker is in one room and is being led to one errand. */
  readonly subject: string;
}

const MOST_THINGS_MENTIONED = 2;

/** Plays the moves to learn what each is for. The game is left as it is. */
export function stepsOf(analysis: Analysis, game: Game, moves: readonly Move[]): PlanStep[] {
  const errands = errandsOf(analysis, game, moves);
  const start = game.changes.length;
  const steps = moves.map((move, index): PlanStep => {
    const { actor, room, line, to, isIdle } = move;
    const things = isErrand(move) ? subjectsOf(game, move) : [];
    const { events = [], fired = [] } = makeMove(game, move) ?? {};
    const loans = events.flatMap((event) => {
      if (event.type !== 'gave' && event.type !== 'took') return [];
      const [from, to] = event.type === 'gave' ? [actor, event.to] : [event.from ?? '', actor];
      return game.isPlayer(from) && game.isPlayer(to) ? { from, to, item: the(game, event.item) } : [];
    });
    const hint = fired.find(({ hint }) => hint)?.hint;
    const rules = fired.flatMap((rule) => (game.world.menus.has(rule.index) ? [] : rule.index));
    const nudge = hint && textFor(game, actor, hint);
    return { actor, room, line, to, isIdle, errand: errands[index], things, nudge, rules, loan: loans[0] };
  });
  game.undoTo(start);
  return steps;
}

function subjectsOf(game: Game, { actor, line }: Move): string[] {
  const { command, phrases = [] } = parseMove(game, actor, line) ?? {};
  const named = [command?.x, command?.y, ...phrases.map(({ x }) => x)].flatMap((thing) => thing || []);
  if (command?.verb === choice) return [`what to say to ${the(game, menuOf(game, actor)?.listener ?? '')}`];
  if (command?.verb === order) return [`what ${the(game, command.x)} could do for you`];
  if (command?.verb.topicAfter) return [`what ${the(game, command.x)} knows of "${command.word}"`];
  const isMentioned = (thing: Id): boolean =>
    game.entity(thing)?.labels.some((label) => ` ${line} `.includes(` ${label} `)) ?? false;
  const things = new Set(named.length > 0 ? named : perceive(game, actor).withinReach.filter(isMentioned));
  return [...things].slice(0, MOST_THINGS_MENTIONED).map((thing) => the(game, thing));
}

/** Rewrites a plan's steps for other players and other copies. */
export function recast(steps: readonly PlanStep[], parts: ReadonlyMap<Id, Id>): PlanStep[] {
  const other = (id: Id): Id => parts.get(id) ?? id;
  return steps.map(({ errand, loan, ...step }) => {
    const facts = errand?.facts.map((fact) => {
      const entity = other(fact.entity);
      if (fact.property !== undefined)
        return { ...fact, entity, value: typeof fact.value === 'string' ? other(fact.value) : fact.value };
      const { placement } = fact;
      return { entity, placement: placement?.place ? { ...placement, place: other(placement.place) } : placement };
    });
    const actor = other(step.actor);
    return {
      ...step,
      actor,
      errand: errand && facts && { ...errand, move: { ...errand.move, actor }, facts },
      loan: loan && { ...loan, from: other(loan.from), to: other(loan.to) },
    };
  });
}
