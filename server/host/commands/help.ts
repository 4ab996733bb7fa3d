// The help for the server commands, after that of the game.

import { helpFor } from '../../interpreter/outer-commands.ts';
import { TOPICS_LINE } from '../../narration/help.ts';
import { OPTIONS_COMMAND } from '../../narration/options.ts';
import { appendTo } from '../../world/collections.ts';
import { inWorld, type ServerCommand } from './command.ts';

/** The server's own commands need the rest of the screen. */
const MOST_LINES_OF_VERBS = 12;

/** In a game the interpreter answers this, so it is run only in the lobby. */
export const options: ServerCommand = {
  ...OPTIONS_COMMAND,
  group: 'Games',
  run: inWorld('A story does not say what can be tried in it.', () => {}),
};

/** `help` is among the commands that it lists, so it asks for them only when it runs. */
export function helpOn(commands: () => ReadonlyMap<string, ServerCommand>): ServerCommand {
  return {
    usage: 'help [WORD]',
    help: 'List the commands, or explain one.',
    group: 'Account',
    run(exchange, player, topic) {
      const world = player.presence?.interpreter?.game.world;
      const text = helpFor(topic, commands(), world, { mostLines: MOST_LINES_OF_VERBS });
      if (text) exchange.write(text);
      else if (topic) exchange.refuse(`There is no server command called "${topic}". Type help to list them.`);
      if (topic) return;

      const names = new Map<string, string[]>();
      for (const [name, { group, whyForbidden }] of commands())
        if (!whyForbidden?.(exchange.context, player)) appendTo(names, group, name);
      exchange.say(`${player.presence ? '\n' : ''}Server commands (type help and a name for more):`);
      for (const [group, list] of names) exchange.say(`  ${group}: ${list.join(', ')}`);
      if (world && !text?.includes(TOPICS_LINE)) exchange.say(TOPICS_LINE);
      if (!player.presence) exchange.say("To play, type join and a world's number or name: join 1");
    },
  };
}
