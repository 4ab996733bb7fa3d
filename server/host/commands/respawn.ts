import { respawn as respawnPlayer } from '../../engine/membership.ts';
import { stage } from '../audience.ts';
import { inGame, type ServerCommand } from '../command.ts';

export const respawn: ServerCommand = {
  usage: 'respawn',
  help: 'Begin again at the start, after your story has ended.',
  group: 'Games',
  run: inGame((exchange, player, { running, seat }) => {
    const { batch } = exchange;
    const scene = seat.narrate(respawnPlayer(batch.edit(running), player.entity));
    exchange.ok &&= scene.ok;
    exchange.text += stage(batch, player, running, scene);
  }),
};
