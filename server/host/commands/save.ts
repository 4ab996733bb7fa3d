import { counted, squeeze } from '../../world/text.ts';
import { inGame, type ServerCommand } from '../command.ts';
import { attachSaves, saveNamed } from '../named-saves.ts';

const LONGEST_NAME = 60;

export const save: ServerCommand = {
  usage: 'save [NAME]',
  help: 'Keep this moment, to come back to. Ordinary progress is kept without it.',
  group: 'Saves',
  run: inGame((exchange, player, { running }, typed) => {
    const { store, limits } = exchange.host;
    const { id } = player.account;
    if (typed.length > LONGEST_NAME) return exchange.refuse(`A save's name has a limit of ${LONGEST_NAME} characters.`);
    const wanted = squeeze(typed) || running.pin.worldId;
    const earlier = saveNamed(exchange, player, wanted);
    if (!earlier && store.saves.of(id).length >= limits.maxSaves) {
      return exchange.refuse(
        `You have ${counted(limits.maxSaves, 'save')}, which is the limit. Type unsave NAME to delete one.`,
      );
    }
    const name = earlier?.name ?? wanted;
    store.saves.put(id, { ...running.pin, name, savedAt: exchange.batch.now }, running.game.facts());
    attachSaves(exchange, player);
    exchange.say(
      `Saved as "${name}"${earlier ? ', in place of the earlier one' : ''}. Type restore ${name} to come back to it.`,
    );
  }),
};
