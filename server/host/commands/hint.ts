import { climb } from '../../solver/advice/ladder.ts';
import { inGame, type ServerCommand } from '../command.ts';
import { consult } from '../consulting.ts';

const MOST_SHARED_PLANS = 3;

export const hint: ServerCommand = {
  usage: 'hint',
  help: 'Get a clue. Ask again for a plainer one, and a third time for the command itself.',
  group: 'Games',
  run: inGame((exchange, player, presence) => {
    const asker = player.entity;
    const plans = [...presence.running.present.values()].map(
      (other) => (other !== player && other.presence?.ladder?.plan) || [],
    );
    const shared = plans.filter((plan) => plan.some(({ actor }) => actor === asker)).slice(0, MOST_SHARED_PLANS);
    const question = { asker, mayRespawn: true, earlier: presence.ladder?.plan ?? [], shared };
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
