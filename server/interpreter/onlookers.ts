// Who reads what of an event. A line is worded once for a whole room, however many are in it.

import { isDarkFor } from '../engine/conditions.ts';
import type { Event } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { playersIn } from '../engine/surroundings.ts';
import { wordEvent } from '../narration/events.ts';
import type { RichText } from '../protocol/blocks.ts';
import { allOf } from '../protocol/blocks.ts';
import { appendTo } from '../world/collections.ts';
import { type Id, NOBODY } from '../world/world.ts';
import { mayRead } from './secrets.ts';

export interface OnlookerMessage {
  readonly type: Event['type'];
  /** The player whose doing it is. It is nobody for a tick, a goal, or what befalls another player. */
  readonly by: Id;
  /** Where `richText` is read, if it is anywhere. */
  readonly room: Id | undefined;
  readonly richText: RichText;
  /** Those to whom it reads differently, wherever they are. */
  readonly personal: ReadonlyMap<Id, RichText> | undefined;
}

/** Comings and goings are noticed even in the dark. These are not. */
const NEEDS_LIGHT: ReadonlySet<Event['type']> = new Set([
  'took',
  'dropped',
  'did',
  'acted',
  'revealed',
  'gave',
  'swung',
  'countered',
]);

/** `isSubjectTold` says that the subject reads it in their own reply. */
export function onlookerMessageOf(
  game: Game,
  actor: Id,
  event: Event,
  isSubjectTold: boolean,
): OnlookerMessage | undefined {
  const { type, subject = actor } = event;
  if (isSubjectTold && isUnwitnessed(game, subject, event)) return undefined;
  const befallsAnother = subject !== actor && game.isPlayer(subject);
  const by = type === 'goal' || befallsAnother ? NOBODY : actor;
  const wordedFor = (player: Id): RichText =>
    mayRead(player, subject, event) ? wordEvent({ game, player, screenReader: false }, subject, event) : '';
  const room = 'room' in event ? event.room : undefined;
  const readers = 'readers' in event ? [...event.readers] : [];
  if (!isSubjectTold && game.isPlayer(subject)) readers.push(subject);
  const mentioned = event.type === 'gave' ? event.to : event.type === 'arrived' ? event.leader : undefined;
  if (mentioned !== undefined && game.isPlayer(mentioned)) readers.push(mentioned);
  if ('riders' in event) readers.push(...(event.riders ?? []));
  const richText = room === undefined ? '' : wordedFor(NOBODY);
  const blind = room !== undefined && NEEDS_LIGHT.has(event.type) ? inTheDark(game, room) : [];
  if (readers.length + blind.length === 0)
    return richText ? { type, by, room, richText, personal: undefined } : undefined;
  const personal = new Map<Id, RichText>(blind.map((player) => [player, '']));
  for (const player of readers) personal.set(player, wordedFor(player));
  return { type, by, room, richText, personal };
}

/** A revelation is also for followers, who have yet to come in. */
function isUnwitnessed(game: Game, subject: Id, event: Event): boolean {
  if ('readers' in event || event.type === 'revealed') return false;
  return !('room' in event) || !game.nonItemsIn(event.room).some((id) => id !== subject && game.isPlayer(id));
}

function inTheDark(game: Game, room: Id): Id[] {
  return game.world.darkness.has(room) ? playersIn(game, room).filter((player) => isDarkFor(game, player, room)) : [];
}

/** What one who is in the room `here` reads of a message. */
export const readingOf = ({ room, richText, personal }: OnlookerMessage, player: Id, here: Id | undefined): RichText =>
  personal?.get(player) ?? (room === here ? richText : '');

/** All that each player reads of these messages. Those who read the same share one value. */
export function readingsOf(game: Game, messages: readonly OnlookerMessage[]): Map<Id, RichText> {
  const byRoom = new Map<Id, RichText[]>();
  const singledOut = new Set<Id>();
  for (const { room, richText, personal } of messages) {
    if (room !== undefined) appendTo(byRoom, room, richText);
    for (const player of personal?.keys() ?? []) singledOut.add(player);
  }
  const readings = new Map<Id, RichText>();
  for (const [room, pieces] of byRoom) {
    const whole = allOf(pieces);
    for (const player of playersIn(game, room)) readings.set(player, whole);
  }
  for (const player of singledOut)
    readings.set(player, allOf(messages.map((message) => readingOf(message, player, game.place(player)))));
  return readings;
}
