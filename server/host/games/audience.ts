// Who hears what.
import { nameOf } from '../../engine/naming.ts';
import type { News } from '../../protocol/messages.ts';
import type { Scene } from '../../seat/scene.ts';
import { readingsOf } from '../../seat/sights.ts';
import type { Id } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import { news, notice, withState } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import type { Session } from '../core/session.ts';
import { playAgainAdvice, respawnAdvice } from './recap.ts';

export function tellEach(batch: Batch, players: Iterable<Player>, message: News, except?: Player): void {
  for (const player of players) if (player !== except) batch.send(player.session, message);
}

/** For news that changes a player's State by more than the game's own changes, such as a new code or a new game. */
export function sendWithState(batch: Batch, session: Session, message: News): void {
  batch.send(session, withState(message, batch.stateFor(session)));
}

/** The one way in which players hear of what happened in a game. Returns what the scene's own player reads. */
export function publishScene(batch: Batch, running: RunningGame, scene: Scene): string {
  const { game, present, pin } = running;
  for (const warning of new Set(scene.warnings)) batch.context.log.warn({ world: pin.worldId }, warning);
  if (scene.hasTicked) batch.set(running, 'tickedAt', batch.uptimeMs);
  if (scene.sights.length > 0) {
    const messages = new Map<string, News>();
    for (const [entity, text] of readingsOf(game, scene.sights)) {
      const player = present.get(entity);
      if (!player || !text || entity === scene.player) continue;
      const message = messages.get(text) ?? news(text);
      messages.set(text, message);
      batch.send(player.session, message);
    }
  }
  let own = scene.text;
  for (const { player, ending } of scene.endings) {
    const advice = `${ending === 'won' ? announceWin(batch, running, player) : respawnAdvice(game, player)}
`;
    const session = present.get(player)?.session;
    if (player === scene.player) own += advice;
    else if (session) batch.send(session, news(advice));
  }
  return own;
}

/** Returns the advice for the winner. */
function announceWin(batch: Batch, running: RunningGame, winner: Id): string {
  const { game, present } = running;
  const advice = playAgainAdvice(running);
  batch.context.store.games.markWon(running.id);
  const message = notice(`${nameOf(game, winner)} has won the game for you all! ${advice}`);
  tellEach(batch, present.values(), message, present.get(winner));
  return advice;
}
