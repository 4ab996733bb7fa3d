// A game's last steps, for `undo`. It is worked out from the journal, so whatever takes a change back forgets it here too.
import { GAME, type Id, NOBODY } from '../world/world.ts';
import type { Change, Game } from './game.ts';
import { isJournalRecord, OF_GAME, OF_PLAYER } from './records.ts';

/** Who made a run of changes, and how. */
export interface Origin {
  readonly actor: Id;
  readonly command: string;
  /** Whether only time passed, so that it does not stand in the way of another player's undo. */
  readonly isWaiting: boolean;
}

export interface Step extends Origin {
  readonly changes: readonly Change[];
}

/** Why nothing before it can be undone. */
export type Barrier = 'start' | 'win' | 'company' | 'limit';

export interface Past {
  readonly barrier: Barrier;
  /** The oldest first. */
  readonly steps: readonly Step[];
}

interface Span {
  readonly start: number;
  readonly end: number;
  /** It is still in the journal unless the span has been taken back. */
  readonly last: Change;
  /** Its origin, or how many steps it undid. */
  readonly cause: Origin | number;
}

const MOST_UNDONE = 20;
const MOST_STEPS_KEPT = 200;
/** The latest step is kept whatever its size. */
const MOST_CHANGES_KEPT = 5000;

/** Sleeping and waking are not the story's, so they neither block an undo nor go back with it. */
const PRESENCE: readonly string[] = [OF_PLAYER.asleep, OF_PLAYER.taken, OF_PLAYER.behind, OF_PLAYER.inDark];

const isPresence = ({ after }: Change): boolean => PRESENCE.includes(after.property ?? '');
const isStory = ({ after }: Change): boolean => isJournalRecord(after);

/** Whether these changes are more than the engine's notes about who is there and what they have read. */
export const areSubstantial = (changes: readonly Change[]): boolean =>
  changes.some((change) => !isStory(change) && !isPresence(change));

interface History {
  settled: Past;
  spans: Span[];
}

const NO_PAST: Past = { barrier: 'start', steps: [] };
const histories = new WeakMap<Game, History>();

/** Only a game that somebody is seated at needs one. */
export function keepHistory(game: Game): void {
  if (histories.has(game)) return;
  const history: History = { settled: NO_PAST, spans: [] };
  histories.set(game, history);
  game.onSettle = () => {
    history.settled = pastOf(game);
    history.spans = [];
  };
}

/** Says what caused the journal's changes from `start` on. Changes with no recorded cause cannot be undone. */
export function recordStep(game: Game, start: number, cause: Span['cause']): void {
  const end = game.changes.length;
  const last = game.changes.at(-1);
  if (last && end > start) histories.get(game)?.spans.push({ start, end, last, cause });
}

export function pastOf(game: Game): Past {
  const { changes } = game;
  const history = histories.get(game);
  let past = history?.settled ?? NO_PAST;
  let read = 0;
  for (const { start, end, last, cause } of history?.spans ?? []) {
    // An undo records itself, ahead of the command that asked for it.
    if (changes[end - 1] !== last || start < read) continue;
    past = afterUncaused(past, changes.slice(read, start));
    past =
      typeof cause === 'number'
        ? { ...past, steps: past.steps.slice(0, -cause) }
        : afterStep(past, stepOf(cause, changes.slice(start, end)));
    read = end;
  }
  return afterUncaused(past, changes.slice(read));
}

/** Spelt out, as a spread that gains a key is slow, and this runs for every move. */
function stepOf({ actor, command, isWaiting }: Origin, changes: readonly Change[]): Step {
  return { actor, command, isWaiting, changes };
}

function afterUncaused(past: Past, changes: readonly Change[]): Past {
  if (changes.length === 0) return past;
  if (areSubstantial(changes)) return { barrier: past.steps.length > 0 ? 'company' : past.barrier, steps: [] };
  // What a paced tick adds to the story goes back with the tick.
  const story = changes.filter((change) => isStory(change) && change.after.entity === GAME);
  return story.length > 0 ? afterStep(past, { actor: NOBODY, command: '', isWaiting: true, changes: story }) : past;
}

function afterStep({ barrier, steps }: Past, step: Step): Past {
  if (step.changes.some(({ after }) => after.property === OF_GAME.winner)) return { barrier: 'win', steps: [] };
  const added = areSubstantial(step.changes) ? step : { ...step, actor: NOBODY, isWaiting: true };
  const previous = steps.at(-1);
  // Time that is nobody's is rewound all at once, and only with a step before it.
  if (added.actor === NOBODY && !previous) return { barrier, steps };
  const all =
    added.actor === NOBODY && previous?.actor === NOBODY
      ? steps.with(-1, { ...previous, changes: previous.changes.concat(added.changes) })
      : [...steps, added];
  const kept = all.slice(firstKept(all));
  return {
    barrier: kept.length < all.length ? 'limit' : barrier,
    steps: kept[0]?.actor === NOBODY ? kept.slice(1) : kept,
  };
}

/** Mere waiting does not count, or a friend who waited would use up a player's steps. */
function firstKept(steps: readonly Step[]): number {
  let changes = 0;
  let deeds = 0;
  const isTooOld = (step: Step, index: number): boolean => {
    if (step.actor === NOBODY || index < steps.length - 1) changes += step.changes.length;
    if (!step.isWaiting) deeds++;
    return changes > MOST_CHANGES_KEPT || deeds > MOST_UNDONE || steps.length - index > MOST_STEPS_KEPT;
  };
  return steps.findLastIndex(isTooOld) + 1;
}
