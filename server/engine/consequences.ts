// What follows from a step's changes, whichever verb or rule made them.

import type { Id } from '../world/world.ts';
import { isDarkFor } from './conditions.ts';
import type { Event } from './events.ts';
import type { Change } from './fact.ts';
import type { Game } from './game.ts';
import { noticeGoals } from './goals.ts';
import { awakePlayers, roomOf } from './players.ts';
import { OF_PLAYER } from './records.ts';
import { showsRoom } from './relocation.ts';
import type { DoorNews } from './sentence.ts';
import type { Turn } from './turn.ts';

/** What those on either side of a door are told when one of its properties is cleared, and when it is set. */
const DOOR_NEWS = new Map<string, readonly [DoorNews, DoorNews]>([
  ['locked', ['way-unlocks', 'way-locks']],
  ['hidden', ['way-opens', 'way-closes']],
  ['closed', ['way-opens', 'way-closes']],
]);

export function followUp(turn: Turn, changes: readonly Change[]): void {
  const { game } = turn;
  for (const { after } of changes) {
    if (after.property !== undefined) announceDoor(turn, after.entity, after.property);
    else if (!game.exists(after.entity)) discard(game, after.entity);
  }
  if (game.world.darkness.size > 0) noticeLight(turn);
  noticeGoals(turn);
}

/** Records whether a player is in the dark, and says whether that has changed. */
export function recordLight(game: Game, player: Id): boolean {
  const isDark = Number(isDarkFor(game, player, roomOf(game, player)));
  const hasChanged = isDark !== game.get(player, OF_PLAYER.inDark);
  game.set(player, OF_PLAYER.inDark, isDark);
  return hasChanged;
}

function noticeLight(turn: Turn): void {
  // Whoever is being shown the room reads the change there.
  for (const event of changesOfLight(turn.game, (player) => showsRoom(turn, player))) turn.report(event);
}

/** Records who is in the dark, and gives the news for those who were not, or who were. */
export function changesOfLight(game: Game, needsNoTelling: (player: Id) => boolean): Event[] {
  return awakePlayers(game)
    .filter((player) => recordLight(game, player) && !needsNoTelling(player))
    .flatMap((subject): Event[] => {
      if (game.get(subject, OF_PLAYER.inDark)) return [{ type: 'told', subject, text: { key: 'now-dark' } }];
      return [
        { type: 'told', subject, text: { key: 'now-light' } },
        { type: 'viewed', subject, view: 'room', of: roomOf(game, subject) },
      ];
    });
}

/** A copy that has left the map is gone for good, and leaves nothing behind to store. */
function discard(game: Game, copy: Id): void {
  game.resetProperties(copy);
  for (const thing of game.contents(copy)) {
    game.put(thing, undefined);
    if (!game.exists(thing)) discard(game, thing);
  }
}

function announceDoor(turn: Turn, door: Id, property: string): void {
  const { game } = turn;
  const news = DOOR_NEWS.get(property)?.[game.get(door, property) ? 1 : 0];
  if (!news) return;
  if (property !== 'hidden' && game.get(door, 'hidden')) return;
  for (const { room, exit } of game.world.sides.get(door) ?? []) {
    // Those who watch a player open or close it need not be told twice.
    const isSeenDone = property === 'closed' && room === turn.origin && turn.fired.length === 0;
    if (!isSeenDone) turn.report({ type: 'echoed', room, text: { key: news, word: exit.name } });
  }
}
