import type { ServerCommand } from '../command.ts';
import { loadGame } from '../loading.ts';
import { chooseListing } from '../lobby.ts';
import { logAct } from '../moderation.ts';
import { restartGame } from '../restarting.ts';

export const reset: ServerCommand = {
  usage: 'reset WORLD',
  help: "Begin a world's public game again, for everyone in it.",
  group: 'Admin',
  run(exchange, admin, typed) {
    const { batch, host } = exchange;
    const listing = chooseListing(exchange, typed);
    if (!listing) return;
    // The admin may be standing in one that has closed to newcomers.
    const here = admin.presence?.running;
    const stored =
      here?.isPublic && here.pin.worldId === listing.worldId
        ? host.store.games.byId(here.id)
        : host.store.games.open(listing.worldId);
    if (!stored) return exchange.refuse(`${listing.title} has no public game under way, so the next will be fresh.`);
    logAct(exchange, admin, 'reset', listing.worldId);
    exchange.say(`The public game of ${listing.title} has been reset.`);
    exchange.text += restartGame(batch, loadGame(batch, stored), admin);
  },
};
