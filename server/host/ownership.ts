// A private game belongs to its earliest member. A public one belongs to nobody.
import type { Context } from './context.ts';
import type { Player } from './player.ts';
import type { RunningGame } from './running-game.ts';

/** Why this player may not do what only an owner may, if they may not. */
export function whyNotOwner({ store }: Context, { account }: Player, running: RunningGame): string | undefined {
  if (running.isPublic) return `A public game has no owner. Type new ${running.pin.worldId} for a game of your own.`;
  const [owner] = store.games.members(running.id);
  return owner?.account === account.id ? undefined : `Only ${owner?.name}, who owns this game, can do that.`;
}
