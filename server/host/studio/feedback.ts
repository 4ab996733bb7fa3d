// What an author hears back from the players of a published world.

import { isDeepStrictEqual } from 'node:util';
import { winnerOf } from '../../engine/players.ts';
import { isPublishedId } from '../../protocol/state.ts';
import type { Feedback } from '../../protocol/studio.ts';
import { renamedIds } from '../../world/renames.ts';
import type { Id } from '../../world/world.ts';
import type { Context } from '../core/context.ts';
import type { RunningGame } from '../core/running-game.ts';

const MOST_GAMES_COUNTED = 1000;

/** The draft that a game's world was published from, for as long as it is published. */
export function draftBehind({ store }: Context, { pin }: RunningGame): number | undefined {
  return isPublishedId(pin.worldId) ? store.publications.byWorld(pin.worldId)?.draft : undefined;
}

/** Notes where a player is. The last such room of a game is where its party stopped. */
export function recordWhereabouts(context: Context, running: RunningGame, entity: Id): void {
  const draft = draftBehind(context, running);
  if (draft === undefined) return;
  const { id, game } = running;
  const play = { game: id, room: game.place(entity) ?? game.world.start, isWon: winnerOf(game) ? 1 : 0 } as const;
  context.store.feedback.recordPlay(draft, play, MOST_GAMES_COUNTED);
}

export function recordHint(context: Context, running: RunningGame, entity: Id): void {
  const draft = draftBehind(context, running);
  const room = running.game.place(entity);
  if (draft !== undefined && room !== undefined) context.store.feedback.countHint(draft, room);
}

/** A party has given up if its game is not won and nobody is playing it. If they come back, they have not. */
export function feedbackOn({ store, running }: Context, draft: number): Feedback {
  const plays = store.feedback.plays(draft);
  const rooms = new Map(store.feedback.hints(draft).map(({ room, hints }) => [room, { room, hints, gaveUp: 0 }]));
  for (const { game, room, isWon } of plays) {
    if (isWon || running.has(game)) continue;
    const counts = rooms.get(room) ?? { room, hints: 0, gaveUp: 0 };
    rooms.set(room, { ...counts, gaveUp: counts.gaveUp + 1 });
  }
  return {
    notes: store.feedback.notes(draft),
    games: plays.length,
    wins: plays.filter(({ isWon }) => isWon).length,
    rooms: [...rooms.values()],
  };
}

/** Keeps notes and counts with their rooms, when a new revision has renamed some. */
export function followRenames({ store: { feedback } }: Context, draft: number, roomIds: readonly string[]): void {
  const earlier = feedback.roomIds(draft);
  if (!earlier || isDeepStrictEqual(earlier, roomIds)) return;
  feedback.renameRooms(draft, renamedIds(earlier, roomIds));
  feedback.setRoomIds(draft, roomIds);
}
