// Tells the clients that keep a State when other players may have changed it. Comparing with the last one sent would
// spare a few pushes, but keeping one for each player costs more in garbage collection than they do.
import { Affected } from '../../seat/affected.ts';
import type { Batch, Post } from '../core/batch.ts';
import { news, withState } from '../core/messages.ts';
import type { RunningGame } from '../core/running-game.ts';
import { sendWithState } from './audience.ts';

/** Every move changes everyone's map. In a crowd that would cost the square of its size, so maps catch up in turn. */
const MOST_CHARTS_AT_ONCE = 16;

/** Call it before the game's journal is settled. Each viewer's state is built once, however many changes there were. */
export function pushStates(batch: Batch, { game, present }: RunningGame, post: Post): void {
  let affected: Affected | undefined;
  for (const { session, entity } of present.values()) {
    if (!session.peer.wantsState || !session.isOpen) continue;
    affected ??= new Affected(game);
    const known = batch.changesKnownTo(session);
    if (!affected.hasNewsFor(entity, known)) {
      if (!session.peer.wantsMap || !affected.hasNewsForCharts(known)) continue;
      if (present.size > MOST_CHARTS_AT_ONCE) {
        batch.context.staleCharts.add(session);
        continue;
      }
    }

    const state = session.currentState();
    const last = session.outbox?.at(-1);
    if (last?.type === 'event') session.outbox?.splice(-1, 1, withState(last, state));
    else post(session, withState(news(''), state));
  }
}

/** Brings up to date the few maps that have waited longest. */
export function pushStaleCharts(batch: Batch): void {
  const { staleCharts } = batch.context;
  for (const session of [...staleCharts].slice(0, MOST_CHARTS_AT_ONCE)) {
    staleCharts.delete(session);
    if (session.isOpen && session.player?.presence) sendWithState(batch, session, news(''));
  }
}
