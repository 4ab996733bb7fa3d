import type { ServerCommand } from '../command.ts';
import { notice } from '../messages.ts';
import { standingCommand } from '../moderation.ts';

export const mute: ServerCommand = standingCommand({
  act: 'mute',
  help: 'Stop a player from talking.',
  standing: 'is_muted',
  value: true,
  result: 'now muted',
  affect: ({ batch }, { session }) => batch.send(session, notice('An admin has muted you.')),
});

export const unmute: ServerCommand = standingCommand({
  act: 'unmute',
  help: 'Let a muted player talk again.',
  standing: 'is_muted',
  value: false,
  result: 'no longer muted',
  affect: ({ batch }, { session }) => batch.send(session, notice('You may talk again.')),
});
