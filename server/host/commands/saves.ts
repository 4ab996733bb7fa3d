import type { ServerCommand } from '../command.ts';
import { attachSaves, NO_SAVES } from '../named-saves.ts';
import { timeAgo } from '../time-ago.ts';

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
