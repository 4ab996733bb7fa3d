// A game's last steps, for `undo`. They are read from the change log, so a step that is rolled back is forgotten too.

import { GAME, type Id, NOBODY } from '../world/world.ts';
import type { Change, Fact } from './fact.ts';
import type { Game } from './game.ts';
import { isJournalRecord, OF_GAME, OF_PLAYER } from './records.ts';

/** Who made a run of changes, and how. */
export interface Origin {
  readonly actor: Id;
  readonly command: string;
  /** Whether only time passed, so that it does not stand in the way of another player's undo. */
  readonly isWaiting: boolean;
}

export const TIME_PASSING: Origin = { actor: NOBODY, command: '', isWaiting: true };

export interface UndoStep extends Origin {
  /** What each of its changes replaced, the oldest first. */
  readonly replaced: readonly Fact[];
}

/** What stops `undo` from going further back. */
export type Barrier = 'start' | 'win' | 'company' | 'limit';

interface Span {
  readonly start: number;
  readonly end: number;
  /** The span's last change, which is still in the change log unless the span has been rolled back. */
  readonly last: Change;
  /** Who made the changes or, for an undo, how many steps it took back. */
  readonly cause: Origin | number;
}

const MOST_UNDONE = 20;
const MOST_STEPS_KEPT = 200;
/** The latest step is kept whatever its size. */
const MOST_CHANGES_KEPT = 5000;

/** Sleeping, waking and being offered choices are not the story's, so they do not block an undo. */
const PRESENCE: readonly string[] = [
  OF_PLAYER.asleep,
  OF_PLAYER.taken,
  OF_PLAYER.behind,
  OF_PLAYER.inDark,
  OF_PLAYER.menu,
];

const isPresence = ({ after }: Change): boolean => PRESENCE.includes(after.property ?? '');
const isJournalChange = ({ after }: Change): boolean => isJournalRecord(after);

/** Whether these changes are more than the engine's notes about who is there and what they have read. */
export const areSubstantial = (changes: readonly Change[]): boolean =>
  changes.some((change) => !isJournalChange(change) && !isPresence(change));

/** The steps that can be undone. They are changed in place, as a copy for each move would fill a crowded server's heap. */
class Past {
  barrier: Barrier = 'start';
  /** The oldest first. */
  steps: UndoStep[] = [];
  #changes = 0;
  /** The steps that count towards the limit. Waiting does not, or a friend who waited would use up a player's steps. */
  #deeds = 0;

  copy(): Past {
    const past = new Past();
    past.barrier = this.barrier;
    for (const step of this.steps) past.#push(step);
    return past;
  }

  /** Takes in more of the change log. */
  read(changes: readonly Change[], spans: readonly Span[]): this {
    let read = 0;
    for (const { start, end, last, cause } of spans) {
      // An undo records itself, ahead of the command that asked for it.
      if (changes[end - 1] !== last || start < read) continue;
      if (read < start) this.#addUncaused(changes.slice(read, start));
      if (typeof cause === 'number') for (const step of this.steps.splice(-cause)) this.#count(step, -1);
      else this.#add(cause, changes.slice(start, end));
      read = end;
    }
    if (read < changes.length) this.#addUncaused(changes.slice(read));
    return this;
  }

  #addUncaused(changes: readonly Change[]): void {
    if (areSubstantial(changes)) return this.#bar(this.steps.length > 0 ? 'company' : this.barrier);
    // What a paced tick adds to the story goes back with the tick.
    const journal = changes.filter((change) => isJournalChange(change) && change.after.entity === GAME);
    if (journal.length > 0) this.#add(TIME_PASSING, journal);
  }

  #add(origin: Origin, changes: readonly Change[]): void {
    const { steps } = this;
    if (changes.some(({ after }) => after.property === OF_GAME.winner)) return this.#bar('win');
    // Taking a role is like joining: what its new holder has been told cannot be taken back.
    if (changes.some(({ after }) => after.property === OF_PLAYER.role)) return this.#bar('company');
    const { actor, command, isWaiting } = areSubstantial(changes) ? origin : TIME_PASSING;
    // Time that is nobody's is rewound all at once, and only with a step before it.
    if (actor === NOBODY && steps.length === 0) return;
    const earlier = actor === NOBODY && steps.at(-1)?.actor === NOBODY ? this.#count(steps.pop(), -1) : undefined;
    const replaced = changes.map(({ before }) => before);
    this.#push({ actor, command, isWaiting, replaced: earlier?.replaced.concat(replaced) ?? replaced });

    const mostChanges = MOST_CHANGES_KEPT + (actor === NOBODY ? 0 : changes.length);
    while (this.#changes > mostChanges || this.#deeds > MOST_UNDONE || steps.length > MOST_STEPS_KEPT) {
      this.barrier = 'limit';
      this.#count(steps.shift(), -1);
      if (steps[0]?.actor === NOBODY) this.#count(steps.shift(), -1);
    }
  }

  #push(step: UndoStep): void {
    this.steps.push(step);
    this.#count(step, 1);
  }

  #count(step: UndoStep | undefined, sign: 1 | -1): UndoStep | undefined {
    if (step) this.#changes += sign * step.replaced.length;
    if (step && !step.isWaiting) this.#deeds += sign;
    return step;
  }

  #bar(barrier: Barrier): void {
    this.barrier = barrier;
    this.steps = [];
    this.#changes = this.#deeds = 0;
  }
}

interface History {
  readonly settled: Past;
  spans: Span[] | undefined;
}

const histories = new WeakMap<Game, History>();

/** Starts recording a game's steps. A game that only the solver plays is spared the cost. */
export function keepHistory(game: Game): void {
  if (histories.has(game)) return;
  const history: History = { settled: new Past(), spans: undefined };
  histories.set(game, history);
  game.onSettle = () => {
    history.settled.read(game.changes, history.spans ?? []);
    history.spans = undefined;
  };
}

/** Says what caused the logged changes from `start` on. Changes with no recorded cause cannot be undone. */
export function recordStep(game: Game, start: number, cause: Span['cause']): void {
  const end = game.changes.length;
  const last = end > start ? game.changes[end - 1] : undefined;
  const history = last && histories.get(game);
  if (!last || !history) return;
  history.spans ??= [];
  history.spans.push({ start, end, last, cause });
}

export function pastOf(game: Game): { readonly barrier: Barrier; readonly steps: readonly UndoStep[] } {
  const history = histories.get(game);
  return (history?.settled.copy() ?? new Past()).read(game.changes, history?.spans ?? []);
}
