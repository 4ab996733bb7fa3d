// The `map` verb's text: a drawing with notes or, for a screen reader, sentences.

import { roomOf } from '../engine/players.ts';
import { chartOf } from '../mapping/chart.ts';
import type { RichText } from '../protocol/blocks.ts';
import { joined } from '../protocol/blocks.ts';
import { exitPhrase, type RoomsById, roomSentences, roomsById } from '../protocol/map-text.ts';
import type { Chart, ChartExit, ChartRoom } from '../protocol/state.ts';
import { counted, listOf } from '../world/text.ts';
import { type AsciiMap, asciiMapOf } from './ascii-map.ts';
import { asLines } from './views.ts';
import type { Viewer } from './voice.ts';

const KEY = 'Key: @ you, + others, # locked, ? unexplored, < > ^ v one way, : . see below';
/** Laying a room out and drawing it costs far more than looking at it. */
const WORK_FOR_A_ROOM = 300;

export function mapText({ game, player, screenReader }: Viewer): RichText {
  const chart = chartOf(game, player);
  game.work.spend(chart.rooms.length * WORK_FOR_A_ROOM);
  return chartText(chart, roomOf(game, player), screenReader);
}

export function chartText(chart: Chart, hereId: string, screenReader: boolean): RichText {
  const rooms = roomsById(chart);
  const here = rooms.get(hereId);
  if (!here) return '';
  if (screenReader) {
    const hereFirst = [here, ...chart.rooms.filter((room) => room !== here)];
    return asLines(hereFirst.map((room) => `${room.name}. ${roomSentences(room, rooms, room === here)}`));
  }
  const drawing = asciiMapOf(rooms, here);
  return joined([{ form: 'drawing', text: asLines(drawing.lines) }], asLines(['', KEY, ...notes(drawing, rooms)]));
}

/** What the drawing cannot show. */
function notes({ shown, drawn }: AsciiMap, rooms: RoomsById): string[] {
  const isLeftOut = (exit: ChartExit): boolean => !drawn.has(exit);
  const otherWays = (room: ChartRoom): string[] => {
    const phrases = room.exits.filter(isLeftOut).map((exit) => exitPhrase(exit, rooms));
    return phrases.length > 0 ? [`${room.name}: ${phrases.join('; ')}.`] : [];
  };
  const company = ({ name, players }: ChartRoom): string[] =>
    players.length > 0 ? [`${listOf(players, 'and', 8)} ${players.length > 1 ? 'are' : 'is'} at ${name}.`] : [];
  const beyond = rooms.size - shown.length;
  return [
    ...shown.flatMap(otherWays),
    ...[...rooms.values()].flatMap(company),
    ...(beyond > 0 ? [`Beyond the edges: ${counted(beyond, 'more room')}.`] : []),
  ];
}
