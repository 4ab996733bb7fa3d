// Every operation. Each of the admins' is a typed command too, and `help` lists them in this order.

import { ban, grant, kickFromServer, mute, resetCode, resetPassword, revoke, unban, unmute } from './accounts.ts';
import { announce, motd } from './announce.ts';
import { backUp } from './back-up.ts';
import { banAddress, bans, closeDoor, openDoor, unbanAddress } from './door.ts';
import { putOut, reset, restart } from './games.ts';
import { lookIn } from './look-in.ts';
import type { Operation } from './operation.ts';
import { allowWorld, listWorld, published, removeWorld, unlistWorld } from './published.ts';
import { closeReport, reports } from './reports.ts';
import { removeStory } from './stories.ts';

export const OPERATIONS: readonly Operation[] = [
  announce,
  motd,
  mute,
  unmute,
  ban,
  unban,
  banAddress,
  unbanAddress,
  bans,
  closeDoor,
  openDoor,
  reports,
  closeReport,
  lookIn,
  resetCode,
  backUp,
  kickFromServer,
  reset,
  published,
  listWorld,
  unlistWorld,
  removeWorld,
  allowWorld,
  removeStory,
  restart,
  putOut,
  grant,
  revoke,
  resetPassword,
];
