// Plays a story's turns and takes them back. Each is stored with its text, in the commit before anybody reads it.

import type { RichText } from '../../../protocol/blocks.ts';
import { STORY_LIMITS } from '../../../stories/machine/budget.ts';
import type { Story } from '../../../stories/story-file.ts';
import { withTurn } from '../../../stories/story-map.ts';
import { StoryFailure } from '../../../stories/story-runner.ts';
import {
  MOST_UNDONE,
  NOTHING_TO_UNDO,
  STORY_HAS_ENDED,
  turnUndone,
  undoneText,
  withEnding,
} from '../../../stories/story-view.ts';
import type { Exchange } from '../../core/exchange.ts';
import { news } from '../../core/messages.ts';
import type { Player } from '../../core/player.ts';
import type { RunningGame } from '../../core/running-game.ts';
import { isUnheard, sendWithState } from '../audience.ts';
import { countCommands, recordPlayIfStale, recordProgress } from '../progress.ts';
import { mapOf, positionOf, replacePosition, setMap, setUnreadFrom, unreadFrom } from './records.ts';
import { transcribe, turnText } from './transcript.ts';

/** A costly turn counts as many against the connection's rate, so that nobody can keep the interpreter busy with them. */
const STEPS_IN_A_COMMAND = STORY_LIMITS.quickSteps;
const COST_OF_A_FAILURE = 20;
/** Where a story may have tried its own save or restore, which has no file to use. */
const ASKS_FOR_A_FILE = /[.,] *(?:then +)?(?:save|restore)\b/i;

export function playTurn(exchange: Exchange, player: Player, running: RunningGame, story: Story, line: string): void {
  const { batch, context } = exchange;
  const game = batch.edit(running);
  const from = positionOf(game);
  if (from.awaited === 'nothing') return exchange.refuse(STORY_HAS_ENDED);
  const turn = context.storyTurns.turn(story, running.id, player, from, line);
  if (turn instanceof StoryFailure) {
    exchange.cost = COST_OF_A_FAILURE;
    return exchange.refuse(turnUndone(turn.reason));
  }
  exchange.cost += Math.floor(turn.steps / STEPS_IN_A_COMMAND);

  const { position } = turn;
  const earlier = replacePosition(game, JSON.stringify(position));
  context.store.storyHistory.pushPosition(running.id, { typed: line, position: earlier }, MOST_UNDONE);
  const mapBefore = mapOf(game);
  const map = withTurn(mapBefore, line, turn);
  if (map !== mapBefore) setMap(game, map);

  countCommands(batch, player, 1);
  for (const each of running.present.values()) {
    const isGain = map.length > mapBefore.length || (position.score ?? Number.NEGATIVE_INFINITY) > each.tally.bestScore;
    if (isGain) recordProgress(batch, each, running);
  }
  recordPlayIfStale(batch, player, running);
  tellParty(exchange, player, running, line, withEnding(position));
  if (ASKS_FOR_A_FILE.test(line)) exchange.say('\nTo save or restore, type that word on a line by itself.');
}

export function undoTurn(exchange: Exchange, player: Player, running: RunningGame): void {
  const earlier = exchange.context.store.storyHistory.popPosition(running.id);
  if (!earlier) return exchange.refuse(NOTHING_TO_UNDO);
  const game = exchange.batch.edit(running);
  replacePosition(game, earlier.position);
  tellParty(exchange, player, running, 'undo', undoneText(earlier.typed, positionOf(game)));
}

function tellParty(exchange: Exchange, typist: Player, running: RunningGame, typed: string, passage: RichText): void {
  const { batch, context } = exchange;
  const { game, present } = running;
  const start = transcribe(context, running, typist, typed, passage);
  for (const member of game.players)
    if (!present.has(member) && !unreadFrom(game, member)) setUnreadFrom(game, member, start);

  exchange.write(passage);
  if (present.size === 1) return;
  const who = typist.account.name;
  // A player who ignores the typist must still read what the story said, so only the typed words are hidden.
  const [heard, unheard] = [typed, '…'].map((words) => news(turnText({ who, typed: words, passage }), 'story'));
  for (const reader of present.values()) {
    const message = isUnheard(typist, reader) ? unheard : heard;
    if (reader !== typist && message)
      sendWithState(batch, reader.session, { ...message, prompt: reader.session.prompt });
  }
}
