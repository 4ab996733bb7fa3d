import { climb } from '../../solver/advice/ladder.ts';
import { inGame, type ServerCommand } from '../command.ts';
import { consult } from '../consulting.ts';

export const hint: ServerCommand = {
  usage: 'hint',
  help: 'Get a clue. Ask again for a plainer one, and a third time for the command itself.',
  group: 'Games',
  run: inGame((exchange, player, presence) => {
    const question = { asker: player.entity, mayRespawn: true, earlier: presence.ladder?.plan ?? [] };
    consult(
      exchange,
      player,
      presence,
      (situation) => exchange.host.solver.hint(situation, question),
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
