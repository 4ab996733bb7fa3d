// The operations on one game.

import { flattened } from '../../protocol/blocks.ts';
import type { StoredGame } from '../../store/games.ts';
import type { Batch } from '../core/batch.ts';
import { news, notice } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import { whyRemoved } from '../games/admission.ts';
import { sendWithState } from '../games/audience.ts';
import { sendAlert } from '../games/delivery.ts';
import { removeMember } from '../games/departure.ts';
import { discardGame } from '../games/discarding.ts';
import { loadGame, unusedCode } from '../games/loading.ts';
import { lobbyOf, lobbyText } from '../games/lobby.ts';
import { restartGame } from '../games/restarting.ts';
import { oneListing } from '../games/world-list.ts';
import { type Actor, done, type Operation, type Result, refused } from './operation.ts';

const noSuchGame = (code: string): Result => refused(`There is no game with the code "${code}".`);

/** An actor who is in the game reads its opening after `heading`. */
function beginAgain(batch: Batch, actor: Actor, stored: StoredGame, heading: string): Result {
  const objection = whyRemoved(batch.context, stored);
  if (objection) return refused(objection);
  const { opening, discard } = restartGame(batch, loadGame(batch, stored), actor);
  return { ...done(`${heading}\n${flattened(opening)}`.slice(0, -1), { world: stored.worldId }), discard };
}

export const restart: Operation<'game'> = {
  name: 'restart',
  parameters: ['game'],
  help: 'Begin a private game of yours again, for everyone in it.',
  who: 'owner',
  run(batch, actor, { game }) {
    const stored = batch.context.store.games.byCode(game);
    return stored ? beginAgain(batch, actor, stored, 'You restart the game.\n') : noSuchGame(game);
  },
};

export const reset: Operation<'world'> = {
  name: 'reset',
  parameters: ['world'],
  help: "Begin a world's public game again, for everyone in it.",
  who: 'admin',
  run(batch, actor, { world }) {
    const { store, players } = batch.context;
    const listing = oneListing(batch.context, world);
    if (typeof listing === 'string') return refused(listing);
    const { worldId, title } = listing;
    // The admin may be standing in one that has closed to newcomers.
    const here = players.get(actor.id ?? 0)?.presence?.running;
    const stored =
      here?.isPublic && here.pin.worldId === worldId ? store.games.byId(here.id) : store.games.open(worldId);
    if (!stored) return refused(`${title} has no public game under way, so the next will be fresh.`);
    return beginAgain(batch, actor, stored, `The public game of ${title} has been reset.`);
  },
};

export const putOut: Operation<'game' | 'name'> = {
  name: 'put-out',
  parameters: ['game', 'name'],
  help: 'Put a player out of a private game of yours, and change its code.',
  who: 'owner',
  run(batch, actor, { game, name }) {
    const { store, players } = batch.context;
    const stored = store.games.byCode(game);
    if (!stored) return noSuchGame(game);
    const account = store.accounts.byName(name);
    if (!account || !store.games.isMember(stored.id, account.id))
      return refused(`Nobody called "${name}" is in this game.`);
    if (account.id === actor.id) return refused('To give this game up, type abandon and its code.');

    const running = loadGame(batch, stored);
    const discard = discardGame(batch, account.id, 'left', running, false);
    removeMember(batch, stored, account.id);
    batch.set(running, 'code', unusedCode(batch.context));
    store.games.shutOut(running.id, account.id, running.code);
    store.invitations.withdrawPlain(running.id);
    const outcome = `${account.name} has been put out of this game, and its code is now ${running.code}.`;
    for (const { account: id } of store.games.members(stored.id)) {
      const member = players.get(id);
      if (!member || id === actor.id) continue;
      if (member.presence?.running === running) sendWithState(batch, member.session, notice(outcome));
      else
        batch.send(member.session, { ...notice(`${stored.title}: ${outcome}`), lobby: lobbyOf(batch.context, member) });
    }
    const copy = `For a copy of your own, type recover ${discard}.`;
    sendAlert(batch, account.id, `${actor.name} has put you out of their game of ${stored.title}. ${copy}`);
    const player = players.get(account.id);
    if (player && account.currentGame === stored.id) sendLobby(batch, player);
    else if (player) batch.send(player.session, { ...news(''), lobby: lobbyOf(batch.context, player) });
    return done(outcome);
  },
};

function sendLobby(batch: Batch, player: Player): void {
  const { session } = player;
  const lobby = lobbyOf(batch.context, player);
  const text = lobbyText(batch.context, lobby);
  sendWithState(batch, session, { type: 'event', kind: 'story', text, lobby, prompt: session.prompt });
}
