// Who hears what.
import type { Outcome } from '../../engine/perform.ts';
import type { News } from '../../protocol/messages.ts';
import type { Scene } from '../../seat/scene.ts';
import { Seat } from '../../seat/seat.ts';
import type { Id } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import { news, notice, withState } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import type { Session } from '../core/session.ts';
import { playAgainAdvice, RESPAWN_ADVICE } from './recap.ts';

export function tellEach(batch: Batch, players: Iterable<Player>, message: News, except?: Player): void {
  for (const player of players) if (player !== except) batch.send(player.session, message);
}

/** For news that changes a player's State by more than the game's own changes, such as a new code or a new game. */
export function sendWithState(batch: Batch, session: Session, message: News): void {
  batch.send(session, withState(message, batch.stateFor(session)));
}

/** Shows the others in each room what they saw of a scene, as one message. */
function showOnlookers(batch: Batch, running: RunningGame, actor: Id, { sights }: Scene): void {
  if (sights.length === 0) return;
  for (const room of new Set(sights.map((sight) => sight.room))) {
    const onlookers = running.presentIn(room).filter(({ entity }) => entity !== actor);
    if (onlookers.length === 0) continue;
    const seen = sights.filter((sight) => sight.room === room);
    const wordedFor = (viewer?: Id): News =>
      news(seen.map(({ text, personal }) => (personal && personal.player === viewer ? personal.text : text)).join(''));
    const common = wordedFor();
    for (const { entity, session } of onlookers) {
      batch.send(session, seen.some(({ personal }) => personal?.player === entity) ? wordedFor(entity) : common);
    }
  }
}

/** The same, for something that befell a player who may have no seat, such as falling asleep. */
export function showOutcome(batch: Batch, running: RunningGame, actor: Id, outcome: Outcome): void {
  showOnlookers(batch, running, actor, new Seat(running.game, actor).narrate(outcome));
}

/** Tells the others of a scene, and returns what its own player reads. */
export function publishScene(batch: Batch, player: Player, running: RunningGame, scene: Scene): string {
  const { log, store } = batch.context;
  showOnlookers(batch, running, player.entity, scene);
  for (const warning of new Set(scene.warnings)) log.warn({ world: running.pin.worldId }, warning);
  if (!scene.ending) return scene.text;
  if (scene.ending !== 'won') return `${scene.text}${RESPAWN_ADVICE}\n`;

  store.games.markWon(running.id);
  const advice = playAgainAdvice(running);
  tellEach(
    batch,
    running.present.values(),
    notice(`${player.account.name} has won the game for you all! ${advice}`),
    player,
  );
  return `${scene.text}${advice}\n`;
}
