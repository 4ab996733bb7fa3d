// The server commands by name, in the order that `help` lists them.

import { byName, nameOfCommand } from '../../interpreter/outer-commands.ts';
import { OPERATIONS } from '../operations/index.ts';
import { deleteOwnAccount, password, register } from './account.ts';
import type { ServerCommand } from './command.ts';
import { follow, journal, unfollow, where } from './company.ts';
import { helpOn, options } from './help.ts';
import { abandon, invite, join, leave, newGame, onward } from './joining.ts';
import { games, who, worlds } from './listings.ts';
import { note } from './note.ts';
import { adminCommand, kick, restart } from './operating.ts';
import { logout, quit } from './quit.ts';
import { discarded, recover } from './recover.ts';
import { report } from './report.ts';
import { hint, respawn, unstuck } from './rescue.ts';
import { restore, save, saves, unsave } from './saves.ts';
import { set } from './settings.ts';
import { emote, ignore, reply, say, shout, tell, unignore, whisper } from './talk.ts';

const FOR_PLAYERS: readonly ServerCommand[] = [
  worlds,
  games,
  who,
  join,
  newGame,
  invite,
  leave,
  options,
  hint,
  unstuck,
  respawn,
  restart,
  kick,
  abandon,
  where,
  follow,
  unfollow,
  journal,
  onward,
  say,
  emote,
  shout,
  tell,
  whisper,
  reply,
  ignore,
  unignore,
  note,
  report,
  save,
  saves,
  restore,
  unsave,
  recover,
  discarded,
  register,
  password,
  set,
  deleteOwnAccount,
  helpOn(() => COMMANDS),
  quit,
  logout,
];

/** Where players have a command of the same name, as with `kick`, that one calls the operation itself. */
const FOR_ADMINS = OPERATIONS.filter(
  ({ who, name }) => who === 'admin' && !FOR_PLAYERS.some((command) => nameOfCommand(command) === name),
).map(adminCommand);

export const COMMANDS: ReadonlyMap<string, ServerCommand> = byName([...FOR_PLAYERS, ...FOR_ADMINS]);
