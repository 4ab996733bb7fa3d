// The other players in a room. A crowd is counted rather than listed, so that the room still reads well.
import { nameOf } from '../engine/naming.ts';
import { awakeIn, carriedBy, sleepersIn } from '../engine/surroundings.ts';
import { counted, listOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import type { Viewer } from './voice.ts';

export const MOST_NAMES = 8;

/** No lines at all for a player who is alone. */
export function companyLines({ game, actor }: Viewer, room: Id): string[] {
  if (game.players.size < 2) return [];
  const names = (ids: readonly Id[]): string =>
    listOf(
      ids.map((id) => nameOf(game, id)),
      'and',
      MOST_NAMES,
    );
  const awake = awakeIn(game, room).filter((player) => player !== actor);
  const sleepers = sleepersIn(game, room).filter((player) => player !== actor);
  // Those who hold something that the world gave out only once are the ones worth a line.
  const holdsFind = (player: Id): boolean =>
    carriedBy(game, player).some((item) => !game.world.carried.includes(game.original(item)));
  const holders = sleepers.filter((player) =>
    sleepers.length > MOST_NAMES ? holdsFind(player) : carriedBy(game, player).length > 0,
  );
  const others = sleepers.filter((player) => !holders.includes(player));

  const lines = awake.length > 0 ? [`Players: ${names(awake)}`] : [];
  for (const player of holders.slice(0, MOST_NAMES)) {
    const items = carriedBy(game, player).map((item) => nameOf(game, item));
    lines.push(`${nameOf(game, player)} is asleep here, holding: ${items.join(', ')}`);
  }
  const unlisted = holders.slice(MOST_NAMES);
  if (unlisted.length > 0) {
    const items = new Set(unlisted.flatMap((player) => carriedBy(game, player)).map((item) => nameOf(game, item)));
    lines.push(`Held by ${counted(unlisted.length, 'other sleeper')}: ${listOf([...items], 'and', 3 * MOST_NAMES)}`);
  }
  if (others.length > 0) lines.push(`Asleep: ${names(others)}`);
  return lines;
}
