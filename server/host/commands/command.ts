// What a server command is.

import type { OuterCommand } from '../../interpreter/outer-commands.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player, Presence, WorldPresence } from '../core/player.ts';
import { isInWorld } from '../core/player.ts';

export interface ServerCommand extends OuterCommand {
  readonly group: 'Games' | 'Together' | 'Talk' | 'Saves' | 'Account' | 'Admin';
  /** Why this player may not use it, in which case `help` leaves it out. */
  readonly whyForbidden?: (context: Context, player: Player) => string | undefined;
  /** `argument` is the rest of the line, trimmed. */
  readonly run: (exchange: Exchange, player: Player, argument: string) => void;
}

/** For a command that only makes sense in a world. In a story it is refused with `whyNot`. */
export function inWorld(
  whyNot: string,
  run: (exchange: Exchange, player: Player, presence: WorldPresence, argument: string) => void,
): ServerCommand['run'] {
  return inGame((exchange, player, presence, argument) =>
    isInWorld(presence) ? run(exchange, player, presence, argument) : exchange.refuse(whyNot),
  );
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
