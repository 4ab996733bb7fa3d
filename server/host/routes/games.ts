// The games in play, as admins see them.
import { z } from 'zod';
import { type GameView, PAGE_ROWS } from '../../protocol/admin.ts';
import { gameInPlay, isLookingIn, keepLookingIn, lookIn, NOBODY_AWAKE } from '../operations/look-in.ts';
import { operate } from '../operations/operation.ts';
import { adminsOnly } from './operating.ts';
import { playerRow } from './players.ts';
import { failure, route, success } from './route.ts';

const MOST_ITEMS_SHOWN = 20;

export const games = route({
  method: 'GET',
  path: 'admin/games',
  whyForbidden: adminsOnly,
  input: z.object({}),
  run: ({ context, uptimeMs }) =>
    success(
      [...context.running.values()].map((running) => ({
        code: running.code,
        world: running.pin.worldId,
        players: [...running.present.values()].map(({ account, entity, activeAt }) => ({
          name: account.name,
          room: running.kind.progress(running, entity).roomName,
          idleSeconds: Math.floor((uptimeMs - activeAt) / 1000),
        })),
      })),
    ),
});

/** Shows one game, and tells its players that an admin is looking in. A run of requests is logged as one look. */
export const oneGame = route({
  method: 'GET',
  path: 'admin/games/:code',
  whyForbidden: adminsOnly,
  input: z.object({ code: z.string() }),
  run(batch, account, { code }) {
    const running = gameInPlay(batch.context, code);
    if (!running) return failure(404, NOBODY_AWAKE);
    if (isLookingIn(batch, account, running)) keepLookingIn(batch, account, running);
    else operate(batch, account, lookIn, { game: code });
    const { kind, present, pin, isPublic } = running;
    const { map, journal, carriedBy } = kind.overlook(running);
    return success({
      code: running.code,
      title: pin.title,
      public: isPublic,
      players: [...present].map(([entity, player]) => ({
        ...playerRow(batch, player.account),
        roomId: kind.progress(running, entity).roomId,
        carrying: carriedBy(entity).slice(0, MOST_ITEMS_SHOWN),
      })),
      map,
      journal: journal.slice(-PAGE_ROWS),
    } satisfies GameView);
  },
});
