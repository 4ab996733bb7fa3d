// The other players in a room. A crowd is counted rather than listed, so that the room still reads well.
import type { Game } from '../engine/game.ts';
import { nameOf } from '../engine/naming.ts';
import type { Perception } from '../engine/perception.ts';
import { carriedBy } from '../engine/surroundings.ts';
import { counted, listOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';

export const MOST_NAMES = 8;

/** No lines at all for a player who is alone. */
export function companyLines({ game, awakeNames, sleepers }: Perception): string[] {
  const lines = awakeNames.length > 0 ? [`Players: ${listOf(awakeNames, 'and', MOST_NAMES)}`] : [];
  return sleepers.length > 0 ? [...lines, ...sleeperLines(game, sleepers)] : lines;
}

function sleeperLines(game: Game, sleepers: readonly Id[]): string[] {
  // Those who hold something that the world gave out only once are the ones worth a line.
  const holdsFind = (player: Id): boolean =>
    carriedBy(game, player).some((item) => !game.world.carried.includes(game.original(item)));
  const holders = sleepers.filter((player) =>
    sleepers.length > MOST_NAMES ? holdsFind(player) : carriedBy(game, player).length > 0,
  );
  const others = sleepers.filter((player) => !holders.includes(player)).map((player) => nameOf(game, player));

  const lines: string[] = [];
  for (const player of holders.slice(0, MOST_NAMES)) {
    const items = carriedBy(game, player).map((item) => nameOf(game, item));
    lines.push(`${nameOf(game, player)} is asleep here, holding: ${items.join(', ')}`);
  }
  const unlisted = holders.slice(MOST_NAMES);
  if (unlisted.length > 0) {
    const items = new Set(unlisted.flatMap((player) => carriedBy(game, player)).map((item) => nameOf(game, item)));
    lines.push(`Held by ${counted(unlisted.length, 'other sleeper')}: ${listOf([...items], 'and', 3 * MOST_NAMES)}`);
  }
  if (others.length > 0) lines.push(`Asleep: ${listOf(others, 'and', MOST_NAMES)}`);
  return lines;
}
