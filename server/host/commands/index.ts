// The server commands, in the order that `help` lists them.
import type { ServerCommand } from '../command.ts';
import { abandon } from './abandon.ts';
import { announce } from './announce.ts';
import { ban, unban } from './ban.ts';
import { deleteOwnAccount } from './delete.ts';
import { emote } from './emote.ts';
import { games } from './games.ts';
import { help } from './help.ts';
import { hint } from './hint.ts';
import { ignore, unignore } from './ignore.ts';
import { invite } from './invite.ts';
import { join } from './join.ts';
import { kick } from './kick.ts';
import { leave } from './leave.ts';
import { logout } from './logout.ts';
import { mute, unmute } from './mute.ts';
import { newGame } from './new.ts';
import { password } from './password.ts';
import { quit } from './quit.ts';
import { register } from './register.ts';
import { reset } from './reset.ts';
import { respawn } from './respawn.ts';
import { restart } from './restart.ts';
import { restore } from './restore.ts';
import { save } from './save.ts';
import { saves } from './saves.ts';
import { say } from './say.ts';
import { set } from './set.ts';
import { shout } from './shout.ts';
import { tell } from './tell.ts';
import { unsave } from './unsave.ts';
import { unstuck } from './unstuck.ts';
import { who } from './who.ts';
import { worlds } from './worlds.ts';

export const COMMANDS: readonly ServerCommand[] = [
  worlds,
  games,
  who,
  join,
  newGame,
  invite,
  leave,
  hint,
  unstuck,
  respawn,
  restart,
  kick,
  abandon,
  say,
  emote,
  shout,
  tell,
  ignore,
  unignore,
  save,
  saves,
  restore,
  unsave,
  register,
  password,
  set,
  deleteOwnAccount,
  help,
  quit,
  logout,
  announce,
  mute,
  unmute,
  ban,
  unban,
  reset,
];
