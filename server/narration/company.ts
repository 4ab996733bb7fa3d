// The other players in a room. A crowd is counted rather than listed, so that the room still reads well.

import type { Game } from '../engine/game.ts';
import { nameOf, the } from '../engine/naming.ts';
import type { Perception } from '../engine/perception.ts';
import { hasSeats, isRiddenOn, seatOf } from '../engine/riding.ts';
import { carriedBy } from '../engine/surroundings.ts';
import { appendTo } from '../world/collections.ts';
import { counted, listOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';

export const MOST_NAMES = 8;

/** No lines at all for a player who is alone. */
export function companyLines({ game, player, players, awakeNames, sleepers }: Perception): string[] {
  const lines = awakeNames.length > 0 ? [`Players: ${listOf(awakeNames, 'and', MOST_NAMES)}`] : [];
  if (hasSeats(game.world)) lines.push(...riderLines(game, player, players));
  return sleepers.length > 0 ? [...lines, ...sleeperLines(game, sleepers)] : lines;
}

function riderLines(game: Game, viewer: Id, players: readonly Id[]): string[] {
  const bySeat = new Map<Id, string[]>();
  for (const player of players) {
    const seat = seatOf(game, player);
    if (seat !== undefined) appendTo(bySeat, seat, player === viewer ? 'you' : nameOf(game, player));
  }
  return [...bySeat].map(
    ([seat, names]) =>
      `${isRiddenOn(game, seat) ? 'On' : 'In'} ${the(game, seat)}: ${listOf(names, 'and', MOST_NAMES)}`,
  );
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
