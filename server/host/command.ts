// What a server command is. Each has a file in commands/.
import type { Exchange } from './exchange.ts';
import type { Player, Presence } from './player.ts';

export interface ServerCommand {
  /** How it is typed. The first word is its name, and a command with no more takes no argument. */
  readonly usage: string;
  readonly help: string;
  readonly group: 'Games' | 'Talk' | 'Saves' | 'Account' | 'Admin';
  /** `argument` is the rest of the line, trimmed. */
  readonly run: (exchange: Exchange, player: Player, argument: string) => void;
}

/** For a command that only makes sense in a game. */
export function inGame(
  run: (exchange: Exchange, player: Player, presence: Presence, argument: string) => void,
): ServerCommand['run'] {
  return (exchange, player, argument) => {
    if (player.presence) run(exchange, player, player.presence, argument);
    else exchange.refuse('You are not in a game. Type worlds to see what there is, and join WORLD to play.');
  };
}
