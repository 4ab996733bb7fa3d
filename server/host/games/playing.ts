// Runs a line in a player's world, and passes on what came of it.

import { nameOf } from '../../engine/naming.ts';
import { LINE_LIMITS, type LineOutput } from '../../interpreter/line-output.ts';
import { WORLD_LIMITS } from '../../world/limits.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Handover } from '../core/game-kind.ts';
import type { Player, WorldPresence } from '../core/player.ts';
import { publishOutput } from './audience.ts';
import { listenersIn, overhear } from './chat.ts';
import { bringFollowers, playAt } from './following.ts';
import { setLeader } from './leaders.ts';
import { countCommands, recordPlayIfStale, recordProgress } from './progress.ts';

/** A costly line counts as many against the connection's rate, so that nobody can keep the server busy with them. */
const WORK_IN_A_COMMAND = WORLD_LIMITS.work / 100;

export function playLine(exchange: Exchange, player: Player, presence: WorldPresence, line: string): Handover {
  const { batch, session } = exchange;
  const { running, interpreter } = presence;
  const { changes } = batch.edit(running);
  const mark = changes.length;
  interpreter.screenReader = player.preferences.screenReader ?? session.peer.declaresScreenReader;
  // Followers keep up move by move, or the leader's key and lamp would be rooms ahead of them.
  interpreter.pausesAtMoves = running.leaders.size > 0 && [...running.leaders.values()].includes(player.entity);

  let commands = 0;
  let work = 0;
  let output: LineOutput;
  for (let unplayed = line; ; unplayed = output.unplayed) {
    output = playPart(exchange, player, presence, unplayed);
    const outputs = interpreter.pausesAtMoves
      ? [output, ...bringFollowers(exchange, running, player, output)]
      : [output];
    for (const each of outputs) {
      commands += each.commands;
      work += each.work;
    }
    if (output.unplayed === undefined) break;
    if (commands < LINE_LIMITS.commands && work < WORLD_LIMITS.work) continue;
    exchange.refuse("With your followers' steps, that line came to the limit on commands or work, so it ends here.");
    break;
  }

  exchange.cost = Math.max(1, commands, Math.floor(work / WORK_IN_A_COMMAND));
  if (changes.length > mark) recordPlayIfStale(batch, player, running);
  return output;
}

function playPart(
  exchange: Exchange,
  player: Player,
  { running, interpreter }: WorldPresence,
  line: string,
): LineOutput {
  const { batch, context } = exchange;
  const { game, leaders } = running;
  const room = game.place(player.entity);
  const output = playAt(batch, interpreter, line);
  if (output.spoken) overhear(exchange, player, output.spoken.words, listenersIn(context, running, output.spoken.room));
  exchange.ok &&= output.ok;
  if (output.options) exchange.attach({ options: output.options });
  countCommands(batch, player, output.commands - output.handedOver);
  exchange.write(publishOutput(batch, running, output));
  if (output.peakScore > player.tally.bestScore) recordProgress(batch, player, running, output.peakScore);

  const leader = leaders.get(player.entity);
  if (leader !== undefined && (output.moves.length > 0 || game.place(player.entity) !== room)) {
    setLeader(batch, running, player.entity, undefined);
    exchange.say(`You stop following ${nameOf(game, leader)}.`);
  }
  return output;
}
