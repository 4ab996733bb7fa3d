// Players who go along with another. Each step is the follower's own `go`, played as if they had typed it.

import { nameOf } from '../../engine/naming.ts';
import { hasFallen, roomOf } from '../../engine/players.ts';
import type { Interpreter } from '../../interpreter/interpreter.ts';
import type { LineOutput } from '../../interpreter/line-output.ts';
import { copyOf } from '../../interpreter/memory.ts';
import { readingsOf } from '../../interpreter/onlookers.ts';
import type { RichText } from '../../protocol/blocks.ts';
import { RichTextWriter } from '../../protocol/blocks.ts';
import { WORLD_LIMITS } from '../../world/limits.ts';
import type { Batch } from '../core/batch.ts';
import type { Exchange } from '../core/exchange.ts';
import { news, withState } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { isUnheard, publishOutput } from './audience.ts';
import { listenerFor, sendOrKeep } from './delivery.ts';
import { lineBehind } from './leaders.ts';

/** Each of them reads of every other's step, so one step of a line of followers costs its length squared. */
export const MOST_IN_A_LINE = 32;

/** Takes a leader's followers along the moves of a line, and returns what came of their own steps. */
export function bringFollowers(
  exchange: Exchange,
  running: RunningGame,
  leader: Player,
  led: LineOutput,
): LineOutput[] {
  const { batch } = exchange;
  const { game, leaders, present } = running;
  const outputs: LineOutput[] = [];
  const movesOf = new Map([[leader.entity, led.moves]]);
  const revelations = led.onlookerMessages.filter(({ type }) => type === 'revealed');
  let work = 0;
  for (const entity of lineBehind(running, leader.entity)) {
    const follower = present.get(entity);
    const ahead = present.get(leaders.get(entity) ?? '');
    const moves = (ahead && movesOf.get(ahead.entity)) ?? [];
    if (
      !follower?.presence?.interpreter ||
      !ahead ||
      hasFallen(game, entity) ||
      !moves.some(({ from }) => from === roomOf(game, entity))
    )
      continue;

    const name = nameOf(game, ahead.entity);
    const own: LineOutput['moves'] = [];
    const story = new RichTextWriter();
    for (const { from, exit } of moves) {
      if (from !== roomOf(game, entity) || hasFallen(game, entity)) continue;
      if (hasFallen(game, ahead.entity))
        story.write(`You stay where you are, as ${name}'s story has ended that way.\n`);
      else if (exit === undefined) story.write(`You cannot follow ${name}, who did not leave by an exit.\n`);
      else if (work > WORLD_LIMITS.work)
        story.write(`You are left behind, as ${name}'s line has used its budget of work.\n`);
      else {
        const output = playAt(batch, follower.presence.interpreter, `go ${exit}`);
        const told = publishOutput(batch, running, output, exchange);
        const hasStayed = output.moves.length === 0;
        story.write(hasStayed ? `You try to follow ${name}, and are left behind.\n` : `You follow ${name}.\n`);
        story.write(told);
        outputs.push(output);
        own.push(...output.moves);
        work += output.work;
      }
      if (from === roomOf(game, entity)) break;
    }
    movesOf.set(entity, own);
    const arrivals = revelations.filter(({ room }) => own.length > 0 && room === roomOf(game, entity));
    // They came in just behind, so they see what the leader's arrival brought about.
    if (arrivals.length > 0 && !isUnheard(leader, follower)) story.write(readingsOf(game, arrivals).get(entity) ?? '');
    tellFollower(batch, follower, story.richText);
    if (own.length === 0 && !hasFallen(game, ahead.entity) && !isUnheard(follower, ahead)) {
      const lost = `${follower.account.name} is left behind.\n`;
      if (ahead === leader) exchange.write(lost);
      else batch.send(ahead.session, news(lost));
    }
  }
  return outputs;
}

/** What the interpreter remembers of the line is undone with the batch. */
export function playAt(batch: Batch, interpreter: Interpreter, line: string): LineOutput {
  const memory = copyOf(interpreter.memory);
  batch.onUndo(() => {
    interpreter.memory = memory;
  });
  return interpreter.play(line, memory);
}

function tellFollower(batch: Batch, follower: Player, richText: RichText): void {
  const listener = listenerFor(follower);
  const message = news(richText, 'story');
  sendOrKeep(batch, listener, listener.player ? withState(message, batch.stateFor(follower.session)) : message);
}
