// The commands for a player who does not know how to go on.

import type { Game } from '../../engine/game.ts';
import { respawn as respawnPlayer } from '../../engine/membership.ts';
import { nameOf, the } from '../../engine/naming.ts';
import { hasFallen, hasPartyFallen } from '../../engine/players.ts';
import type { Cure } from '../../engine/rescue.ts';
import { fetchableItems, rescue } from '../../engine/rescue.ts';
import type { HintedPlayer } from '../../solver/advice/ladder.ts';
import { climb, hintQuestion } from '../../solver/advice/ladder.ts';
import { type Holding, whyNoRescue } from '../../solver/advice/stuck.ts';
import { NO_PROOF } from '../../stories/story-view.ts';
import { fold, listOf } from '../../world/text.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player, WorldPresence } from '../core/player.ts';
import { isInWorld } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { enterCopy, mayEnterCopy } from '../games/admission.ts';
import { publishOutput } from '../games/audience.ts';
import { countHint, setStuck } from '../games/progress.ts';
import { respawnAdvice } from '../games/recap.ts';
import { consult, consultIfAble } from '../hints/asking-the-solver.ts';
import { startAgainAdvice } from '../hints/stuck-watch.ts';
import { inWorld, type ServerCommand } from './command.ts';

const WAYS_BACK = 'To go back, type undo, restore or restart.';

/** On a server everybody can be talked to, even one who has heard nothing yet. */
const withChat = (presence: WorldPresence): HintedPlayer => ({ ...presence, heard: [...(presence.heard ?? [])] });

export const hint: ServerCommand = {
  usage: 'hint',
  help: 'Get a clue. Ask again for a plainer one, and a third time for the command itself.',
  group: 'Games',
  run: inWorld(`${NO_PROOF} It may have its own: try hint or help, with no slash.`, (exchange, player, presence) => {
    const others = [...presence.running.present.values()].filter((other) => other !== player);
    const question = hintQuestion(
      withChat(presence),
      others
        .map((other) => other.presence)
        .filter(isInWorld)
        .map(withChat),
    );
    consult(
      exchange,
      player,
      presence,
      (situation) => exchange.context.solver.hint(situation, question),
      (later, answer) => {
        const { ok, text, suggestion, ladder } = climb(presence.ladder, answer);
        later.batch.set(presence, 'ladder', ladder);
        if (ok) countHint(later.batch, player, presence.running);
        later.ok &&= ok;
        later.say(text);
        if (suggestion) later.attach({ suggestion });
      },
    );
  }),
};

export const unstuck: ServerCommand = {
  usage: 'unstuck [alone]',
  help: 'Get free, if you are shut out for good or the game can no longer be won. With alone, go on in a private copy of this game, where the others are asleep.',
  group: 'Games',
  run: inWorld(`${NO_PROOF} ${WAYS_BACK}`, (exchange, player, presence, how) => {
    const { running } = presence;
    if (fold(how) === 'alone') return goOnAlone(exchange, player, running);
    if (how) return exchange.refuse('Type unstuck by itself, or unstuck alone.');
    if (hasFallen(running.game, player.entity)) {
      if (!hasPartyFallen(running.game)) exchange.attach({ suggestion: 'respawn' });
      return exchange.refuse(`Your story has ended. ${respawnAdvice(running.game, player.entity)}`);
    }
    consult(
      exchange,
      player,
      presence,
      (situation) => exchange.context.solver.stuckReport(situation, { asker: player.entity, mayRespawn: true }),
      (later, report) => {
        const {
          stuckPlayers: [stuckPlayer],
          isRuined,
          isSafe,
          withheld,
        } = report;
        if (isRuined) later.context.store.games.closeToNewcomers(running.id);
        setStuck(later.batch, running, player.account.id, stuckPlayer !== undefined);
        if (!stuckPlayer && withheld?.length) {
          later.attach({ suggestion: 'unstuck alone' });
          return later.refuse(whoHolds(running.game, withheld, isSafe));
        }
        if (!stuckPlayer?.cure) return later.refuse(whyNoRescue(report, startAgainAdvice(running)));
        later.ok &&= applyCure(later, player, presence, stuckPlayer.cure);
      },
    );
  }),
};

/** Says whether it still applied. */
function applyCure(
  exchange: Exchange,
  { account, entity }: Player,
  { running, interpreter }: WorldPresence,
  cure: Cure,
): boolean {
  const { batch } = exchange;
  const output = interpreter.narrate(rescue(batch.edit(running), entity, cure));
  exchange.write(publishOutput(batch, running, output));
  if (output.ok) setStuck(batch, running, account.id, false);
  return output.ok;
}

const MOST_HOLDERS_NAMED = 3;

function whoHolds(game: Game, withheld: readonly Holding[], isSafe = false): string {
  const holdings = withheld.slice(0, MOST_HOLDERS_NAMED).map(({ holder, items }) => {
    return `${nameOf(game, holder)} has ${listOf(items.map((item) => the(game, item)))}`;
  });
  return (
    `${isSafe ? 'You are not stuck, but the' : 'The'} game cannot be won without what others carry: ${listOf(holdings)}. ` +
    'Ask for it, or type unstuck alone to go on in a private copy of this game, where they are asleep and you can take it.'
  );
}

function goOnAlone(exchange: Exchange, player: Player, { game, pin, present }: RunningGame): void {
  if (present.size < 2) return exchange.refuse('Nobody else is awake here, so you are on your own already.');
  if (!mayEnterCopy(exchange, player, pin)) return;
  exchange.say(
    'You go on alone, in a copy of the game. The others are asleep in it, and you can take what they carry.',
  );
  enterCopy(exchange, player, pin, game.facts());
}

export const respawn: ServerCommand = {
  usage: 'respawn',
  help: 'Begin again at the start, after your story has ended. If that leaves you stuck, it does what unstuck would.',
  group: 'Games',
  run: inWorld(`Only a story itself can bring its hero back. ${WAYS_BACK}`, (exchange, player, presence) => {
    const { batch, context } = exchange;
    const { running, interpreter } = presence;
    const output = interpreter.narrate(respawnPlayer(batch.edit(running), player.entity));
    exchange.ok &&= output.ok;
    exchange.write(publishOutput(batch, running, output));
    // Every cure brings something that was left behind, or leads to a companion.
    if (!output.ok || (running.game.players.size < 2 && fetchableItems(running.game).length === 0)) return;
    const question = { asker: player.entity, mayRespawn: true, isBrief: true };
    consultIfAble(
      exchange,
      player,
      presence,
      (situation) => context.solver.stuckReport(situation, question),
      (later, trouble) => {
        const cure = trouble.stuckPlayers[0]?.cure;
        if (cure) applyCure(later, player, presence, cure);
      },
    );
  }),
};
