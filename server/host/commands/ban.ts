import type { ServerCommand } from '../command.ts';
import { disconnect } from '../departure.ts';
import { standingCommand } from '../moderation.ts';

export const ban: ServerCommand = standingCommand({
  act: 'ban',
  help: 'Disconnect a player, and stop their account from signing in.',
  standing: 'is_banned',
  value: true,
  result: 'now banned',
  affect: ({ batch }, { account }) => disconnect(batch, account.id, 'An admin has banned you from this server.'),
});

export const unban: ServerCommand = standingCommand({
  act: 'unban',
  help: 'Let a banned account sign in again.',
  standing: 'is_banned',
  value: false,
  result: 'no longer banned',
});
