// The commands about named saves.

import type { Fact } from '../../engine/fact.ts';
import { joined } from '../../protocol/blocks.ts';
import type { Save } from '../../store/saves.ts';
import { fold, squeeze } from '../../world/text.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import { timeAgo } from '../durations.ts';
import { enterCopy, mayEnterCopy, whyRemoved } from '../games/admission.ts';
import { discardSave, offerRecovery } from '../games/discarding.ts';
import { restoreInPlace } from '../games/restarting.ts';
import { LONGEST_SAVE_NAME, nameForSave, saveNamed, storeSave } from '../games/saving.ts';
import { inGame, type ServerCommand } from './command.ts';

export const save: ServerCommand = {
  usage: 'save [NAME]',
  help: 'Keep this moment, to come back to. Ordinary progress is kept without it.',
  group: 'Saves',
  run: inGame((exchange, player, { running }, typed) => {
    if (typed.length > LONGEST_SAVE_NAME)
      return exchange.refuse(`A save's name has a limit of ${LONGEST_SAVE_NAME} characters.`);
    const { store } = exchange.context;
    const { id } = player.account;
    const { game, pin } = running;
    const name = squeeze(typed) || pin.worldId;
    const earlier = saveNamed(store, id, nameForSave(store, id, name, pin));
    if (earlier && running.kind.progress(running, player.entity).hasEnded) {
      return exchange.refuse(
        `Your story has ended, so "${earlier.name}" is kept as it was. Type restore ${earlier.name} to go back to it.`,
      );
    }
    keepSave(exchange, player, { ...pin, name, savedAt: exchange.batch.now }, game.facts());
  }),
};

/** Stores a save, and returns whether there was room. Any save of the same name and world is discarded. */
export function keepSave(exchange: Exchange, player: Player, save: Save, facts: readonly Fact[]): boolean {
  const kept = storeSave(exchange.batch, player.account.id, save, facts);
  if (typeof kept === 'string') {
    exchange.refuse(kept);
    return false;
  }
  const { name, discard } = kept;
  attachSaves(exchange, player);
  const other = fold(name) === fold(save.name) ? '' : `, as "${save.name}" is a save of another world`;
  const replacing = discard ? ', in place of the earlier one' : '';
  exchange.say(`Saved as "${name}"${replacing || other}. Type restore ${name} to come back to it.`);
  if (discard) offerRecovery(exchange, player, discard);
  return true;
}

export const saves: ServerCommand = {
  usage: 'saves',
  help: 'List your saves.',
  group: 'Saves',
  run(exchange, player) {
    const list = attachSaves(exchange, player);
    if (list.length === 0) return exchange.say(NO_SAVES);
    exchange.say('Your saves:');
    for (const { name, title, savedAt } of list)
      exchange.say(`  ${name}: ${title}, saved ${timeAgo(savedAt, exchange.batch.now)}.`);
    exchange.say('Type restore NAME to go back to one, or unsave NAME to delete it.');
  },
};

export const restore: ServerCommand = {
  usage: 'restore [NAME]',
  help: "Go back to one of your saves, or the newest. Alone, it takes your game's place. Nobody else's game is rewound.",
  group: 'Saves',
  run(exchange, player, name) {
    const { store } = exchange.context;
    const save = chooseSave(exchange, player, name || (store.saves.of(player.account.id)[0]?.name ?? ''));
    if (!save) return;
    const running = player.presence?.running;
    const isAlone = running?.pin.worldId === save.worldId && store.games.firstMembers(running.id, 1).memberCount === 1;
    if (isAlone && !whyRemoved(exchange.context, save)) {
      const facts = store.saves.facts(player.account.id, save.name);
      const { opening, discard } = restoreInPlace(exchange.batch, running, save, facts, player.account);
      exchange.say(`Restored "${save.name}".`);
      if (discard) offerRecovery(exchange, player, discard);
      return exchange.write(joined('\n', opening));
    }
    if (!mayEnterCopy(exchange, player, save)) return;
    exchange.say(`Restored "${save.name}".`);
    enterCopy(exchange, player, save, store.saves.facts(player.account.id, save.name));
  },
};

export const unsave: ServerCommand = {
  usage: 'unsave NAME',
  help: 'Delete one of your saves.',
  group: 'Saves',
  run(exchange, player, name) {
    const save = chooseSave(exchange, player, name);
    if (!save) return;
    const discard = discardSave(exchange.batch, player.account.id, save);
    attachSaves(exchange, player);
    exchange.say(`The save "${save.name}" is deleted.`);
    offerRecovery(exchange, player, discard);
  },
};

const NO_SAVES = 'You have no saves. In a game, type save NAME to make one.';

/** The player's save of that name, or nothing after saying that they have none. */
function chooseSave(exchange: Exchange, player: Player, name: string): Save | undefined {
  const save = saveNamed(exchange.context.store, player.account.id, name);
  if (!save) exchange.refuse(name ? `You have no save called "${name}". Type saves to list them.` : NO_SAVES);
  return save;
}

function attachSaves(exchange: Exchange, { account }: Player): Save[] {
  const saves = exchange.context.store.saves.of(account.id);
  exchange.attach({ saves: saves.map(({ name, title, savedAt }) => ({ name, title, savedAt })) });
  return saves;
}
