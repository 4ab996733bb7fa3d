// Every operation. Each of the admins' is a typed command too, and `help` lists them in this order.
import { ban, grant, kickFromServer, mute, resetPassword, revoke, unban, unmute } from './accounts.ts';
import { announce } from './announce.ts';
import { putOut, reset, restart } from './games.ts';
import type { Operation } from './operation.ts';

export const OPERATIONS: readonly Operation[] = [
  announce,
  mute,
  unmute,
  ban,
  unban,
  kickFromServer,
  reset,
  restart,
  putOut,
  grant,
  revoke,
  resetPassword,
];
