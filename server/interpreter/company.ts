// What a line shows the other players, where there is no server to tell them: in `play` and in the studio.

import type { Game } from '../engine/game.ts';
import { endingText } from '../narration/journal.ts';
import type { RichText } from '../protocol/blocks.ts';
import { joined } from '../protocol/blocks.ts';
import type { Id } from '../world/world.ts';
import type { LineOutput } from './line-output.ts';
import { readingsOf } from './onlookers.ts';

/** What each player reads of a line, apart from their own reply. The party's ending is told to all, wherever they are. */
export function newsFor(game: Game, output: LineOutput): (player: Id) => RichText {
  const readings = readingsOf(game, output.onlookerMessages);
  const finisher = output.endings.find(({ isFinale }) => isFinale)?.player;
  return (player) =>
    joined(
      player === output.player ? '' : (readings.get(player) ?? ''),
      finisher && finisher !== player ? endingText(game, output.endingLeftFor?.get(player)) : '',
    );
}
