import { fallAsleep, remove } from '../../engine/membership.ts';
import { winnerOf } from '../../engine/players.ts';
import { playerNumber } from '../../world/world.ts';
import { enter, hasRoomForGame } from '../admission.ts';
import type { ServerCommand } from '../command.ts';
import { createFrom } from '../loading.ts';
import { chooseSave } from '../named-saves.ts';

export const restore: ServerCommand = {
  usage: 'restore [NAME]',
  help: "Start a new private game from one of your saves, or the newest. Nobody else's game is rewound.",
  group: 'Saves',
  run(exchange, player, name) {
    const { batch } = exchange;
    const { store } = exchange.host;
    const save = chooseSave(exchange, player, name || (store.saves.of(player.account.id)[0]?.name ?? ''));
    if (!save || !hasRoomForGame(exchange, player)) return;
    const running = createFrom(batch, save, store.saves.facts(player.account.id, save.name), false);
    const game = batch.edit(running);
    for (const other of [...game.players].filter((entity) => entity !== player.entity)) {
      if (store.accounts.byId(playerNumber(other))) fallAsleep(game, other);
      else remove(game, other);
    }
    if (winnerOf(game)) store.games.markWon(running.id);
    exchange.say(`Restored "${save.name}".`);
    enter(exchange, player, running);
  },
};
