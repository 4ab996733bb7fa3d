// Puts a question about a game to the solver.
import { isJournalRecord } from '../../engine/records.ts';
import type { Situation } from '../../solver/background/background-solver.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player, Presence } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';

export function situationOf({ store }: Context, running: RunningGame, isWanted: () => boolean): Situation {
  const { game } = running;
  const { worldHash } = running.pin;
  return {
    worldHash,
    facts: () => game.facts().filter((fact) => !isJournalRecord(fact)),
    snapshot: () => store.worlds.snapshot(worldHash) ?? 'null',
    isWanted,
  };
}

type Ask<Answer> = (situation: Situation) => Promise<Answer | undefined>;
type Finish<Answer> = (exchange: Exchange, answer: Answer) => void;

/** Holds the reply until the solver answers. `finish` runs only if the player is still in the same game by then. */
export function consult<Answer>(
  exchange: Exchange,
  player: Player,
  presence: Presence,
  ask: Ask<Answer>,
  finish: Finish<Answer>,
): void {
  const { context } = exchange;
  exchange.defer(asking(exchange, player, presence, ask), (later, answer) => {
    if (player.presence !== presence) later.refuse('The game has changed in the meantime. Try again.');
    else if (answer === undefined)
      later.refuse(
        `The limit of ${context.limits.maxWaitingSearches} waiting searches has been reached. Try again soon.`,
      );
    else finish(later, answer);
  });
}

/** Like `consult`, for a command that has done its work already, and stands whether or not the solver answers. */
export function consultIfAble<Answer>(
  exchange: Exchange,
  player: Player,
  presence: Presence,
  ask: Ask<Answer>,
  finish: Finish<Answer>,
): void {
  const answered = asking(exchange, player, presence, ask);
  const logFault = (err: unknown): undefined => void exchange.context.log.error({ err }, 'The solver gave no answer');
  exchange.defer(
    () => answered().catch(logFault),
    (later, answer) => {
      if (answer !== undefined && player.presence === presence) finish(later, answer);
    },
  );
}

function asking<Answer>(
  { context, session }: Exchange,
  player: Player,
  presence: Presence,
  ask: Ask<Answer>,
): () => Promise<Answer | undefined> {
  const isWanted = (): boolean => session.isOpen && player.presence === presence;
  // The queue is looked at only when the work begins, as others in the same batch may have filled it.
  return async () => (context.solver.isFull ? undefined : ask(situationOf(context, presence.running, isWanted)));
}
