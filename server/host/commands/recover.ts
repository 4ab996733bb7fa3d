// The commands that list and bring back what other commands have thrown away.

import type { Fact } from '../../engine/fact.ts';
import { Game } from '../../engine/game.ts';
import { reinstate } from '../../engine/membership.ts';
import { joined } from '../../protocol/blocks.ts';
import type { Discard } from '../../store/discards.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import { timeAgo } from '../durations.ts';
import { enter, enterCopy, hasRoomForGame, mayEnterCopy } from '../games/admission.ts';
import { offerRecovery } from '../games/discarding.ts';
import { loadGame } from '../games/loading.ts';
import { whyFull } from '../games/presence.ts';
import { takeBackRestart } from '../games/restarting.ts';
import { whyForbidden } from '../operations/operation.ts';
import type { ServerCommand } from './command.ts';
import { keepSave } from './saves.ts';

const NOTHING_DISCARDED =
  'You have nothing to recover. A game that you restart or give up is kept here, and so is a save that you replace or delete.';

export const discarded: ServerCommand = {
  usage: 'discarded',
  help: 'List the games that you have restarted or left, and the saves that you have replaced or deleted.',
  group: 'Saves',
  run(exchange, { account }) {
    const discards = exchange.context.store.discards.of(account.id);
    if (discards.length === 0) return exchange.say(NOTHING_DISCARDED);
    exchange.say('You can recover these:');
    for (const discard of discards)
      exchange.say(`  ${discard.id}: ${describe(discard)}, from ${timeAgo(discard.at, exchange.batch.now)}.`);
    exchange.say('Type recover NUMBER to bring one back.');
  },
};

function describe({ kind, name, title }: Discard): string {
  if (kind === 'save') return `the save "${name}" of ${title}`;
  return `the game ${name} of ${title}, before ${kind === 'left' ? 'you left it' : 'it was restarted or restored'}`;
}

export const recover: ServerCommand = {
  usage: 'recover [NUMBER]',
  help: 'Take back your last restart, abandon, unsave or replaced save, or one that discarded lists.',
  group: 'Saves',
  run(exchange, player, number) {
    const { discards } = exchange.context.store;
    const { id } = player.account;
    const discard = discards.of(id).find((each) => !number || `${each.id}` === number);
    if (!discard)
      return exchange.refuse(
        number ? `You have nothing to recover as "${number}". Type discarded for the list.` : NOTHING_DISCARDED,
      );
    exchange.batch.set(player, 'lastDiscard', undefined);
    const isBack = RECOVERIES[discard.kind](exchange, player, discard, discards.facts(id, discard.id));
    if (isBack) discards.delete(id, discard.id);
  },
};

/** Says whether it is back. If it is not, the player has been told why. */
type Recovery = (exchange: Exchange, player: Player, discard: Discard, facts: readonly Fact[]) => boolean;

const RECOVERIES: Record<Discard['kind'], Recovery> = {
  save: (exchange, player, discard, facts) => keepSave(exchange, player, { ...discard, savedAt: discard.at }, facts),

  restarted(exchange, player, discard, facts) {
    const { batch, context } = exchange;
    const stored = context.store.games.byId(discard.game ?? 0);
    const who = stored?.isPublic ? 'admin' : 'owner';
    const isAlone = context.store.games.members(stored?.id ?? 0).every(({ account }) => account === player.account.id);
    if (!stored || (!isAlone && whyForbidden(context, player.account, { who }, { game: stored.code })))
      return asCopy(exchange, player, discard, facts);
    const { opening, discard: newer } = takeBackRestart(batch, loadGame(batch, stored), discard, facts, player.account);
    exchange.say(`The game of ${discard.title} is back as it was.`);
    if (newer) offerRecovery(exchange, player, newer);
    if (opening) exchange.write(joined('\n', opening));
    return true;
  },

  left(exchange, player, discard, facts) {
    const { batch, context } = exchange;
    const stored = context.store.games.byId(discard.game ?? 0);
    // A new code is meant to keep out those who had the old one.
    if (stored?.code !== discard.name || context.store.games.isMember(stored.id, player.account.id))
      return asCopy(exchange, player, discard, facts);
    if (!hasRoomForGame(exchange, player)) return false;
    const running = loadGame(batch, stored);
    const obstacle = whyFull(context, running, player);
    if (obstacle) exchange.refuse(obstacle);
    else {
      reinstate(batch.edit(running), player.entity, new Game(running.game.world, facts));
      enter(exchange, player, running);
    }
    return !obstacle;
  },
};

function asCopy(exchange: Exchange, player: Player, discard: Discard, facts: readonly Fact[]): boolean {
  if (!mayEnterCopy(exchange, player, discard)) return false;
  exchange.say('That game is back, as a private game of your own.');
  enterCopy(exchange, player, discard, facts);
  return true;
}
