// Tells the clients that keep a State when other players have changed it.
import { isDeepStrictEqual } from 'node:util';
import type { News } from '../protocol/messages.ts';
import { Reach } from '../seat/reach.ts';
import { news } from './messages.ts';
import type { RunningGame } from './running-game.ts';
import type { Session } from './session.ts';

/** Call it before the game's journal is settled. Each viewer's state is built once, however many changes there were. */
export function pushStates(
  running: RunningGame,
  changesKnown: ReadonlyMap<Session, number>,
  post: (session: Session, message: News) => void,
): void {
  const { game } = running;
  let reach: Reach | undefined;
  for (const { session, entity } of running.present.values()) {
    if (!session.peer.wantsState || !session.isOpen) continue;
    reach ??= new Reach(game);
    if (!reach.hasNewsFor(entity, changesKnown.get(session) ?? 0, session.peer.wantsMap)) continue;

    const state = session.currentState();
    if (isDeepStrictEqual(state, session.knownState)) continue;
    session.knownState = state;
    const last = session.outbox?.at(-1);
    if (last?.type === 'event') session.outbox?.splice(-1, 1, { ...last, state });
    else post(session, { ...news(''), state });
  }
}
