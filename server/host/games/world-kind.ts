// A game of a world, in which each player has a body of their own and the engine plays their lines.

import { entriesOf, takeUnread } from '../../engine/journal.ts';
import { join, newGame, wake } from '../../engine/membership.ts';
import { nameOf } from '../../engine/naming.ts';
import { perceive } from '../../engine/perception.ts';
import { hasFallen, hasScore, roomOf, roomsVisited, scoreOf } from '../../engine/players.ts';
import { stepsToUndo } from '../../engine/undo.ts';
import { Interpreter } from '../../interpreter/interpreter.ts';
import { LineOutput } from '../../interpreter/line-output.ts';
import { nameablesOf } from '../../interpreter/nameables.ts';
import { partyOf } from '../../interpreter/party.ts';
import { stateOf } from '../../interpreter/state.ts';
import { type Charts, chartOf, chartOfParty } from '../../mapping/chart.ts';
import { verbWordsOf } from '../../narration/help.ts';
import { journalOf } from '../../narration/journal.ts';
import { voiceOf } from '../../narration/voices.ts';
import type { RichText } from '../../protocol/blocks.ts';
import { joined } from '../../protocol/blocks.ts';
import type { State } from '../../protocol/state.ts';
import type { Id, World } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import type { GameKind, Greeting, Overlook, PlayerProgress } from '../core/game-kind.ts';
import type { Player, WorldPresence } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { newSeed } from '../core/story-turns.ts';
import { publishOutput } from './audience.ts';
import { keepUntilReceived } from './delivery.ts';
import { playLine } from './playing.ts';
import { missedText, recap, wonText } from './recap.ts';

export function worldKind(world: World): GameKind {
  return {
    firstAdvice: 'Type help for the commands, and invite to bring a friend.',
    freshFacts: () => newGame(world, newSeed()).facts(),
    interpreterFor: ({ game }, entity) => new Interpreter(game, entity),
    greet: (batch, player, presence, greeting) => greet(batch, player, presence as WorldPresence, greeting),
    play: (exchange, player, presence, line) => playLine(exchange, player, presence as WorldPresence, line),
    canUndo: ({ game }, entity) => stepsToUndo(game, entity).length > 0,
    prompt: () => voiceOf(world).prompt,
    state,
    progress,
    overlook,
  };
}

function greet(batch: Batch, player: Player, { running, interpreter }: WorldPresence, greeting: Greeting): RichText {
  const { game } = running;
  if (!game.exists(player.entity)) {
    const story = joined(missedText(game, 'The story so far', entriesOf(game)), wonText(running, true));
    const opening = interpreter.narrate(join(game, player.entity, player.account.name));
    return joined(publishOutput(batch, running, opening), story);
  }
  const missed = takeUnread(game, player.entity);
  const isEndingDue = greeting === 'fully' || missed.some(({ kind }) => kind === 'ending');
  const waking = wake(game, player.entity);
  publishOutput(batch, running, LineOutput.of(running.game, waking));
  const story = missedText(game, 'While you were away', missed);
  const news = joined(story, recap(running, player.entity, waking.takings), wonText(running, isEndingDue));
  if (missed.length > 0 || waking.takings.length > 0) keepUntilReceived(batch, player, news);
  return joined(greeting === 'fully' ? interpreter.room() : '', news);
}

function state(running: RunningGame, entity: Id, wantsMap: boolean, charts?: Charts): State {
  const { game, label } = running;
  const state = stateOf(game, entity, label);
  if (!wantsMap) return state;
  // A spread would be slower: see `withState`.
  return Object.assign(state, {
    map: game.work.viewing(() => charts?.of(entity) ?? chartOf(game, entity)),
    party: partyOf(game, entity, running),
    verbs: verbWordsOf(game.world),
    nameable: game.work.viewing(() => nameablesOf(perceive(game, entity))),
  });
}

function progress({ game }: RunningGame, entity: Id): PlayerProgress {
  const isIn = game.exists(entity);
  const roomId = roomOf(game, entity);
  return {
    roomId,
    roomName: nameOf(game, roomId),
    roomsSeen: isIn ? roomsVisited(game, entity).length : 1,
    rooms: game.world.roomCount,
    score: isIn && hasScore(game.world) ? scoreOf(game, entity) : null,
    hasEnded: hasFallen(game, entity),
  };
}

function overlook({ game, present }: RunningGame): Overlook {
  return {
    map: chartOfParty(game, [...present.keys()]),
    journal: journalOf(game),
    carriedBy: (entity) => game.contents(entity).map((item) => nameOf(game, item)),
  };
}
