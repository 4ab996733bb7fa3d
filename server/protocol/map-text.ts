// A chart put as sentences, for those who cannot see it drawn.
import type { Chart, ChartExit, ChartRoom } from './state.ts';

export type RoomsById = ReadonlyMap<string | undefined, ChartRoom>;

export const roomsById = (chart: Chart): RoomsById => new Map(chart.rooms.map((room) => [room.id, room]));

export function obstacleOf({ locked, barred }: Pick<ChartExit, 'locked' | 'barred'>): string | undefined {
  return (locked && 'locked') || (barred && 'barred');
}

/** "north to Hall (locked, one way)", or "up (unexplored)". */
export function exitPhrase(exit: ChartExit, rooms: RoomsById): string {
  const beyond = rooms.get(exit.to);
  const remarks = [obstacleOf(exit), exit.oneWay && 'one way', !beyond && 'unexplored'].filter(Boolean);
  return `${exit.name}${beyond ? ` to ${beyond.name}` : ''}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`;
}

/** Who is in a room, and its exits. */
export function roomSentences(room: ChartRoom, rooms: RoomsById, isHere: boolean): string {
  const exits = room.exits.map((exit) => exitPhrase(exit, rooms));
  return [
    isHere && 'You are here.',
    room.players.length > 0 && `Present: ${room.players.join(', ')}.`,
    exits.length > 0 ? `Exits: ${exits.join('; ')}.` : 'No exits.',
  ]
    .filter(Boolean)
    .join(' ');
}
