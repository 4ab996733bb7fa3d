import { hasFallen } from '../../engine/players.ts';
import { rescue } from '../../engine/rescue.ts';
import { stage } from '../audience.ts';
import { inGame, type ServerCommand } from '../command.ts';
import { consult } from '../consulting.ts';
import { RESPAWN_ADVICE } from '../recap.ts';
import { startAgainAdvice } from '../stuck-watch.ts';

export const unstuck: ServerCommand = {
  usage: 'unstuck',
  help: 'Get free, if you are shut out for good or the game can no longer be won.',
  group: 'Games',
  run: inGame((exchange, player, presence) => {
    const { running, seat } = presence;
    if (hasFallen(running.game, player.entity)) return exchange.refuse(`Your story has ended. ${RESPAWN_ADVICE}`);
    consult(
      exchange,
      player,
      presence,
      (situation) => exchange.host.solver.trouble(situation, { asker: player.entity, mayRespawn: true }),
      (later, { plights: [plight], isRuined }) => {
        const { batch, host } = later;
        if (isRuined) host.store.games.closeToNewcomers(running.id);
        if (!plight) return later.refuse('Nothing shows that you are stuck. Type hint for a clue.');
        if (!plight.cure) {
          return later.refuse(
            `This game can no longer be won, and nothing can be moved to mend that. ${startAgainAdvice(running)}`,
          );
        }
        const scene = seat.narrate(rescue(batch.edit(running), player.entity, plight.cure));
        later.ok &&= scene.ok;
        later.text += stage(batch, player, running, scene);
      },
    );
  }),
};
