import type { ServerCommand } from '../command.ts';
import { attachSaves, chooseSave } from '../named-saves.ts';

export const unsave: ServerCommand = {
  usage: 'unsave NAME',
  help: 'Delete one of your saves.',
  group: 'Saves',
  run(exchange, player, name) {
    const save = chooseSave(exchange, player, name);
    if (!save) return;
    exchange.host.store.saves.delete(player.account.id, save.name);
    attachSaves(exchange, player);
    exchange.say(`The save "${save.name}" is deleted.`);
  },
};
