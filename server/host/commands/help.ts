import { helpText } from '../../voice/help.ts';
import { appendTo } from '../../world/collections.ts';
import type { ServerCommand } from '../command.ts';
import { isAdmin } from '../moderation.ts';

export const help: ServerCommand = {
  usage: 'help [WORD]',
  help: 'List the commands, or explain one.',
  group: 'Account',
  run(exchange, player, topic) {
    const { commands } = exchange.host;
    const world = player.presence?.running.game.world;
    const command = commands.get(topic.toLowerCase().replace(/^\//, ''));
    if (command) return exchange.say(`${command.usage}: ${command.help}`);
    if (world) exchange.text += helpText(world, topic);
    else if (topic) exchange.refuse(`There is no server command called "${topic}". Type help to list them.`);
    if (topic) return;

    const names = new Map<string, string[]>();
    for (const [name, { group }] of commands)
      if (group !== 'Admin' || isAdmin(exchange, player)) appendTo(names, group, name);
    exchange.say(`${world ? '\n' : ''}Server commands (type help and a name for more):`);
    for (const [group, list] of names) exchange.say(`  ${group}: ${list.join(', ')}`);
    if (!world) exchange.say("To play, type join and a world's number or name: join 1");
  },
};
