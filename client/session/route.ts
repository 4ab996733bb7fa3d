// Finds the way between two rooms of a chart.
import { obstacleOf, type RoomsById, roomsById } from '../../server/protocol/map-text.ts';
import type { Chart, ChartExit } from '../../server/protocol/state.ts';

/** The exit that starts the shortest open way. If all are locked it heads for a lock, where the game will explain. */
export function firstStep(chart: Chart, from: string, to: string): ChartExit | undefined {
  const rooms = roomsById(chart);
  return search(rooms, from, to, (exit) => !obstacleOf(exit)) ?? search(rooms, from, to, () => true);
}

function search(
  rooms: RoomsById,
  from: string,
  to: string,
  admits: (exit: ChartExit) => boolean,
): ChartExit | undefined {
  const firstSteps = new Map<string, ChartExit | undefined>([[from, undefined]]);
  for (const [room, first] of firstSteps) {
    for (const exit of rooms.get(room)?.exits ?? []) {
      if (exit.to !== undefined && !firstSteps.has(exit.to) && admits(exit)) firstSteps.set(exit.to, first ?? exit);
    }
  }
  return firstSteps.get(to);
}
