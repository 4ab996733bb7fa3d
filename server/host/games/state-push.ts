// Tells the clients that keep a State when other players may have changed it. Comparing with the last one sent would
// spare a few pushes, but keeping one for each player costs more in garbage collection than they do.

import type { Game } from '../../engine/game.ts';
import { Affected } from '../../interpreter/affected.ts';
import { MOST_IN_A_PARTY } from '../../interpreter/party.ts';
import { Charts } from '../../mapping/chart.ts';
import { WORLD_LIMITS } from '../../world/limits.ts';
import type { Batch, Post } from '../core/batch.ts';
import { news, withState } from '../core/messages.ts';
import type { RunningGame } from '../core/running-game.ts';

/** A crowd catches up a share at a time, each player once in this many ticks: the most that keep within 2 s. */
const TICKS_IN_A_ROUND = 7;

/** Call it before the game's journal is settled. Each viewer's state is built once, however many changes there were. */
export function pushStates(batch: Batch, { game, present }: RunningGame, post: Post): void {
  const { staleStates } = batch.context;
  let affected: Affected | undefined;
  let charts: Charts | undefined;
  const spentBefore = game.work.spentOnViews;
  for (const { session, entity } of present.values()) {
    if (!session.peer.wantsState || !session.isOpen) continue;
    const known = batch.changesKnownTo(session);
    if (known === game.changes.length) continue;
    affected ??= new Affected(game);
    if (!affected.hasNewsFor(entity, known) && !(session.peer.wantsMap && affected.hasNewsForCharts(known))) continue;
    // A State lists everyone in the room, so sending each of a crowd theirs at every move would cost its size squared.
    // Where the world's conditions are costly, the rest of a party waits its turn too.
    if (present.size > MOST_IN_A_PARTY || game.work.spentOnViews - spentBefore > WORLD_LIMITS.work) {
      staleStates.add(session);
      continue;
    }

    if (session.peer.wantsMap) charts ??= new Charts(game);
    const state = session.currentState(charts);
    const last = session.outbox?.at(-1);
    if (last?.type === 'event') session.outbox?.splice(-1, 1, withState(last, state));
    else post(session, withState(news(''), state));
  }
}

/** Brings up to date those in crowds whose turn it is. */
export function pushStaleStates(batch: Batch, tick: number): void {
  const { staleStates } = batch.context;
  const chartsByGame = new Map<Game, Charts>();
  let work = 0;
  for (const session of staleStates) {
    if (work > WORLD_LIMITS.work) return;
    const { player } = session;
    if (player && (player.account.id + tick) % TICKS_IN_A_ROUND !== 0) continue;
    staleStates.delete(session);
    const game = player?.presence?.running.game;
    if (!game || !session.isOpen) continue;
    const charts = chartsByGame.get(game) ?? new Charts(game);
    chartsByGame.set(game, charts);
    const spentBefore = game.work.spentOnViews;
    batch.safely(() => batch.send(session, withState(news(''), session.currentState(charts))));
    work += game.work.spentOnViews - spentBefore;
  }
}
