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
    snapshot: () => store.worlds.definition(worldHash) ?? 'null',
    isWanted,
  };
}

/** Holds the reply until the solver answers. `finish` runs only if the player is still in the same game by then. */
export function consult<Answer>(
  exchange: Exchange,
  player: Player,
  presence: Presence,
  ask: (situation: Situation) => Promise<Answer | undefined>,
  finish: (exchange: Exchange, answer: Answer) => void,
): void {
  const { context, session } = exchange;
  const isWanted = (): boolean => session.isOpen && player.presence === presence;
  exchange.defer(
    // The queue is looked at only now, as others in the same batch may have filled it.
    async () => (context.solver.isFull ? undefined : ask(situationOf(context, presence.running, isWanted))),
    (later, answer) => {
      if (!isWanted()) later.refuse('The game has changed in the meantime. Try again.');
      else if (answer === undefined) {
        later.refuse(
          `The limit of ${context.limits.maxWaitingSearches} waiting searches has been reached. Try again soon.`,
        );
      } else finish(later, answer);
    },
  );
}
