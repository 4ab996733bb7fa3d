// The commands for a player who does not know how to go on.

import { respawn as respawnPlayer } from '../../engine/membership.ts';
import { hasFallen } from '../../engine/players.ts';
import { rescue } from '../../engine/rescue.ts';
import { climb, hintQuestion } from '../../solver/advice/ladder.ts';
import { whyNoRescue } from '../../solver/advice/trouble.ts';
import { publishScene } from '../games/audience.ts';
import { RESPAWN_ADVICE } from '../games/recap.ts';
import { consult } from '../hints/consulting.ts';
import { startAgainAdvice } from '../hints/stuck-watch.ts';
import { inGame, type ServerCommand } from './command.ts';

export const hint: ServerCommand = {
  usage: 'hint',
  help: 'Get a clue. Ask again for a plainer one, and a third time for the command itself.',
  group: 'Games',
  run: inGame((exchange, player, presence) => {
    const others = [...presence.running.present.values()].filter((other) => other !== player);
    const ladders = others.flatMap((other) => other.presence?.ladder ?? []);
    const question = hintQuestion(player.entity, presence.ladder, ladders);
    consult(
      exchange,
      player,
      presence,
      (situation) => exchange.context.solver.hint(situation, question),
      (later, answer) => {
        const { ok, text, suggestion, ladder } = climb(presence.ladder, answer);
        later.batch.set(presence, 'ladder', ladder);
        later.ok &&= ok;
        later.say(text);
        if (suggestion) later.attach({ suggestion });
      },
    );
  }),
};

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
      (situation) => exchange.context.solver.trouble(situation, { asker: player.entity, mayRespawn: true }),
      (later, { plights: [plight], isRuined }) => {
        const { batch, context } = later;
        if (isRuined) context.store.games.closeToNewcomers(running.id);
        if (!plight?.cure) {
          return later.refuse(whyNoRescue(plight, `Nothing can be moved to mend that. ${startAgainAdvice(running)}`));
        }
        const scene = seat.narrate(rescue(batch.edit(running), player.entity, plight.cure));
        later.ok &&= scene.ok;
        later.text += publishScene(batch, running, scene);
      },
    );
  }),
};

export const respawn: ServerCommand = {
  usage: 'respawn',
  help: 'Begin again at the start, after your story has ended.',
  group: 'Games',
  run: inGame((exchange, player, { running, seat }) => {
    const { batch } = exchange;
    const scene = seat.narrate(respawnPlayer(batch.edit(running), player.entity));
    exchange.ok &&= scene.ok;
    exchange.text += publishScene(batch, running, scene);
  }),
};
