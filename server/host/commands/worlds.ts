import type { ServerCommand } from '../command.ts';
import { showLobby } from '../lobby.ts';

export const worlds: ServerCommand = {
  usage: 'worlds',
  help: 'List the worlds.',
  group: 'Games',
  run: showLobby,
};
